"""A web server for the pages that a test puts on it."""

from contextlib import contextmanager

from tests.serving import website


@contextmanager
def running_site():
    """Gives a function that publishes some content and returns its address."""
    pages = {}
    with website(pages) as server:
        # On 127.0.0.1 the host permission would hide a missing activeTab grant.
        def publish(content, kind="text/html; charset=utf-8", csp="", host="page.test"):
            path = f"/{len(pages)}"
            headers = {"Content-Type": kind} | ({"Content-Security-Policy": csp} if csp else {})
            pages[path] = (200, headers, content.encode() if isinstance(content, str) else content)
            return f"http://{host}:{server.port}{path}"

        yield publish
