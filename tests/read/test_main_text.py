import pytest

from skimlight.read import read
from tests.read.pages import BODY, OTHER, PARAGRAPHS, article, headings, page, prose, texts


@pytest.mark.parametrize(
    "clutter",
    [
        f"<nav><p>{OTHER}</p></nav>",
        f"<aside><p>{OTHER}</p></aside>",
        f"<figure><img src=a><figcaption>{OTHER}</figcaption></figure>",
        f"<div class='x1'><img src=a><p>{OTHER}</p></div>",
        f"<img src=a><p><i>{OTHER}</i></p>",
        f"<div class='RelatedStories_box__a1'><p>{OTHER}</p></div>",
        f"<div class='x2'><h3><a href=/a>A diary in the attic</a></h3><p>{OTHER}</p></div>",
        f"<a href=/a><div><p>{OTHER}</p></div></a>",
        f"<div class='x3'><p>{OTHER}</p><div><a href=/a>Start now</a></div></div>",
        f"<div><p>{OTHER}</p><form><input type=email></form></div>",
        f"<site-promo><p>{OTHER}</p></site-promo>",
        f"<p><b>Read more:</b> <a href=/a>{OTHER}</a></p>",
        "<p>We use cookies to make this site work, and to count our visitors.</p>",
        "<p>Sign up for the morning briefing and never miss a story.</p>",
        "<p>Advertisement</p>",
        "<h2><div>What the council will do about it next</div></h2>",
        "<p class='box-title'>What the council will do about it next</p>",
        "<ul><li>Sea wall to be rebuilt</li></ul>",
        f"<div class='x4'><p>{OTHER}</p><p><a class='btn' href=/a>Start now</a></p></div>",
        f"<pre><code>{OTHER}</code></pre>",
        f"<table><tr><th>Year<th>Find<tr><td>1911<td>{OTHER}</table>",
        "<table><tr><th>Year<th>Find"
        + f"<tr><td><p>1911<p>May<td><p>{OTHER}<p>{OTHER}" * 9
        + "</table>",
        f"<p hidden>{OTHER}</p>",
        f"<div style='color: red; display: none'><p>{OTHER}</p></div>",
        f"<p class='sr-only'>{OTHER}</p>",
        f"<p><del>{OTHER}</del></p>",
        f"<textarea>{OTHER}</textarea><script>/* {OTHER} */</script>",
        f"<h2>{OTHER}</h2>",
        "<p><b>What happens next</b></p>",
    ],
)
def test_clutter_inside_the_body_is_left_out(clutter):
    assert prose(article(inside=clutter)) == PARAGRAPHS


@pytest.mark.parametrize(
    "above",
    [
        "<p>By Ada Quill and Tomas Berg, Harbour Correspondents, The Tide.</p>",
        "<div>Monday 4 March 2024, 10:15</div><div>4 min read</div>",
        "<div><p class=x>Ada Quill is a staff writer who covers the coast for us.</p></div>",
        f"<div class='byline'>{OTHER}</div>",
        f"<div class='video-player'><div class='description'>{OTHER}</div></div>",
        "<p>This post contains affiliate links, which help to pay for our work.</p>",
    ],
)
def test_what_stands_between_title_and_body_is_left_out(above):
    assert prose(article(above=above)) == PARAGRAPHS


@pytest.mark.parametrize(
    "end",
    [
        f"<h2>References</h2><ol><li>{OTHER}</li></ol>",
        f"<h2>Einzelnachweise</h2><p>{OTHER}</p>",
        f"<h2>Related articles</h2><ul><li>{OTHER}</li></ul>",
        "<p><a href=/ada>Ada Quill</a> is a freelance writer who lives by the sea.</p>",
        "<p><i>Want more like this? Our <a href=/p>podcast</a> comes out on Fridays.</i></p>",
    ],
)
def test_back_matter_is_left_out(end):
    assert prose(page(f"<main>{BODY}{end}</main>")) == PARAGRAPHS


@pytest.mark.parametrize(
    "kept",
    [
        f"<p><a href=/diary>{OTHER}</a></p>",
        f"<ul><li>{OTHER}</li></ul>",
        f"<blockquote><p>{OTHER}</p></blockquote>",
        f"<aside class='note'><p>{OTHER}</p></aside>",
        f"<section id='cookies'><h2>Cookies</h2><p>{OTHER}</p></section>",
        f"<h2>References</h2><p>{OTHER}</p>",
        f"<div class='hidden md:block'><p>{OTHER}</p></div>",
        f"<p><img src=a>{OTHER}</p>",
    ],
)
def test_prose_that_resembles_clutter_is_kept(kept):
    assert prose(article(inside=kept)) == [PARAGRAPHS[0], OTHER, *PARAGRAPHS[1:]]


@pytest.mark.parametrize(
    "body",
    [
        "<div>" + "<br><br>".join(PARAGRAPHS) + "</div>",
        "".join(f"<div>{text}</div>" for text in PARAGRAPHS),
        "".join(f"<div class='row'><div class='t'><p>{t}</p></div></div>" for t in PARAGRAPHS),
        "".join(f"<div class='elementor-widget'><p>{text}</p></div>" for text in PARAGRAPHS),
        "".join(f"<span data-as='p'>{text}</span>" for text in PARAGRAPHS),
        f"<table><tr><td><a href=/>Home</a><td>{BODY}<tr><td>Tide<td>2024</table>",
        f"<form><div class='sidebar-layout share-enabled'><h1>Sea wall</h1>{BODY}</div></form>",
        f"<div hidden id='S:1'>{BODY}</div>",
        "<pre>" + "\n\n".join(PARAGRAPHS) + "</pre>",
    ],
)
def test_every_way_to_set_paragraphs(body):
    assert prose(page(f"<nav><a href=/>Home</a></nav>{body}<footer>{OTHER}</footer>")) == PARAGRAPHS


def test_standfirst_and_opening_outside_the_body_are_kept():
    standfirst = "Storms have left the quay in a worse state than anyone had feared"
    document = read(
        page(
            f"<header><h1>Sea wall to be rebuilt</h1><p class='dek'>{standfirst}</p></header>"
            f"<div><p>{OTHER}</p></div><div class='article-body'>{BODY}</div>"
        )
    )
    assert texts(document) == [standfirst, OTHER, *PARAGRAPHS]
    assert [block.role for block in document.blocks[:3]] == ["heading", "standfirst", "paragraph"]


def test_each_list_item_is_a_block():
    document = read(article(inside="<ul><li>Sand<li>Stone<ul><li>Granite</ul></ul>"))
    items = [block.text for block in document.blocks if block.role == "item"]
    assert items == ["Sand", "Stone", "Granite"]


def test_all_sections_of_a_manual_are_read():
    sections = "".join(
        f"<section><h2><a href='#s{n}'>Step {n}</a><a class='headerlink' href='#'>¶</a></h2>"
        f"<p>{text}</p><pre>make {n}</pre></section>"
        for n, text in enumerate(PARAGRAPHS)
    )
    document = read(page(f"<div class='sidebar'><p>{OTHER}</p></div><main>{sections}</main>"))
    assert texts(document) == PARAGRAPHS
    assert headings(document) == ["Step 0", "Step 1", "Step 2", "Step 3"]


def test_an_endless_page_gives_only_its_first_story():
    story = "<div class='s'><h1>{}</h1><div><time>Monday</time></div><div class='t'>{}</div></div>"
    stories = story.format("Sea wall to be rebuilt", BODY) + story.format(
        "Diary found", f"<p>{OTHER}</p>" * 3
    )
    assert prose(page(stories)) == PARAGRAPHS


def test_comments_are_kept_apart_even_when_longer():
    comment = f"<li class='comment'><b class='author'>Bo</b><div class='comment-body'><p>{OTHER}"
    document = read(article(below=f"<ol id='comments'>{(comment + '</div>') * 20}</ol>"))
    assert texts(document) == PARAGRAPHS
    assert document.comments == (OTHER,) * 20


@pytest.mark.parametrize(
    "post",
    [
        "<article><div class='user'>Bo</div><div class='bbWrapper'>{}</div>"
        "<div class='signature'>Fair winds and following seas to all of you.</div></article>",
        "<div class='comment'><span class='author'>Bo</span><div class='commtext'>{}</div></div>",
        "<div class='x'><div class='username'>Bo</div><div class='y'><p>{}<p>Thanks.</div></div>",
        "<table><tr><th>Author<th>Message<tr><td>Bo<td><span class='postbody'>{}</span></table>",
    ],
)
def test_a_forum_thread_gives_numbered_posts(post):
    document = read(page("<h1>Sea wall?</h1>" + "".join(map(post.format, PARAGRAPHS))))
    posts = [(block.post, block.text) for block in document.blocks if block.text != "Thanks."]
    assert posts == list(enumerate(PARAGRAPHS))
    assert not document.comments


def test_a_post_does_not_repeat_what_it_quotes():
    posts = [PARAGRAPHS[0], f"<blockquote>{PARAGRAPHS[0]}</blockquote>{PARAGRAPHS[1]}"]
    assert prose(page("".join(f"<div class='cooked'>{p}</div>" for p in posts))) == PARAGRAPHS[:2]


def test_on_a_forum_the_comments_are_posts():
    html = article(below=f"<div class='comments'><div><p>{OTHER}</p></div></div>")
    assert prose(html, url="https://forum.example/t/1") == [*PARAGRAPHS, OTHER]
    assert prose(html, url="https://blog.example/1") == PARAGRAPHS


@pytest.mark.parametrize("only", ["<footer>{}</footer>", "<figcaption>{}", "<a href=/>{}</a>"])
def test_a_page_with_any_prose_is_never_empty(only):
    assert prose(page(only.format(OTHER))) == [OTHER]


@pytest.mark.parametrize(
    "body", ["", "<nav><a href=/>Home</a></nav><h1>Tide</h1>", f"<p hidden>{OTHER}</p>"]
)
def test_a_page_without_prose_has_none(body):
    assert prose(page(body)) == []


def test_whole_keeps_all_that_is_visible():
    html = article(below=f"<aside>{OTHER}</aside><p hidden>No.</p>")
    assert prose(html, whole=True) == [*PARAGRAPHS, OTHER]
    assert prose("<h2>Only this</h2>", whole=True) == ["Only this"]


def test_metadata():
    head = (
        "<title>Sea wall to be rebuilt | The Tide</title><meta name=description content='A wall.'>"
        "<meta property='article:published_time' content='2024-03-04T10:15:00Z'>"
    )
    document = read(page(f"<h1>The Tide</h1><h2>Sea wall to be rebuilt</h2>{BODY}", head))
    assert document.title == "Sea wall to be rebuilt"
    assert (document.description, document.date) == ("A wall.", "2024-03-04")
    assert document.language_hint == "en"
    assert read(page(BODY), title="Given").title == "Given"


def test_posts_shown_within_an_article_do_not_make_it_a_thread():
    document = read(article(inside=f"<div class='post-text'>{OTHER}</div>" * 2))
    assert set(PARAGRAPHS) <= set(texts(document))
    assert {block.post for block in document.blocks} == {None}


def test_a_plug_below_the_body_is_left_out():
    plug = f"<div class='x'><p class='y'>{OTHER}</p></div>"
    assert prose(page(f"<div class='a'>{BODY * 2}</div>{plug}")) == PARAGRAPHS * 2
