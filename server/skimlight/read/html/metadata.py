"""What a page says about itself."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from skimlight.document import collapsed
from skimlight.read.dates import iso_date

_DATE_KEYS = (
    "article:published_time",
    "datepublished",
    "date",
    "pubdate",
    "publishdate",
    "dc.date",
    "dc.date.issued",
    "dcterms.date",
    "dcterms.created",
    "citation_publication_date",
    "citation_date",
)
_THREAD_URL = re.compile(
    r"//forums?\.|/(?:forums?|threads|comments|discussions?|questions)/|viewtopic|showthread"
)
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]{8,40})"')


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str
    description: str
    date: str
    language: str
    is_forum: bool


def metadata_of(tree: LexborHTMLParser, url: str) -> Metadata:
    metas: dict[str, str] = {}
    title = time = linked_data = ""
    is_forum = bool(_THREAD_URL.search(url))
    for node in tree.css('meta,title,time,script[type="application/ld+json"],[itemtype]'):
        tag, attributes = node.tag, node.attributes
        if tag == "meta":
            key = attributes.get("property") or attributes.get("name") or attributes.get("itemprop")
            if key and (content := attributes.get("content")):
                metas.setdefault(key.lower(), content)
        elif tag == "title":
            if not title and node.parent is not None and node.parent.tag != "svg":
                title = node.text_lexbor()
        elif tag == "time":
            time = time or attributes.get("datetime") or ""
        elif tag == "script":
            linked_data += node.text_lexbor()
        else:
            is_forum = is_forum or _names_a_thread(attributes.get("itemtype") or "")
    linked_date = _LINKED_DATE.search(linked_data)
    dates = [
        *(metas.get(key, "") for key in _DATE_KEYS),
        linked_date[1] if linked_date else "",
        time,
    ]
    language = tree.root.attributes.get("lang") if tree.root else ""
    return Metadata(
        collapsed(metas.get("og:title") or title),
        collapsed(metas.get("description") or metas.get("og:description", "")),
        next(filter(None, map(iso_date, dates)), ""),
        language or metas.get("og:locale", "").replace("_", "-"),
        is_forum or _names_a_thread(linked_data),
    )


def _names_a_thread(schema: str) -> bool:
    return "DiscussionForumPosting" in schema or "QAPage" in schema
