"""What an element's class, id, role and itemprop say about its content."""

import re
from functools import lru_cache

# Flags, as plain integers because the walk combines them for every element.
HIDDEN = 1  # never shown to a reader
CLUTTER = 2  # navigation, captions, notices, teasers
DOUBTFUL = 4  # often clutter, but also the name of many a wrapper around the main text
COMMENTS = 8
CONTENT = 16  # may well hold the main text
BODY = 32  # declares itself the main text
STANDFIRST = 64
POST = 128  # the text of one post in a thread
NOTE_MARK = 256  # inline: a footnote mark, an edit link, a permalink sign
CODE = 512
TABLE = 1024  # of data
DROP_CAP = 2048
MATH = 4096
QUOTED = 8192  # in a thread: an earlier post, repeated


def _table(*rows: tuple[int, str]) -> dict[str, int]:
    table: dict[str, int] = {}
    for flag, words in rows:
        for word in words.split():
            table[word] = table.get(word, 0) | flag
    return table


# Whole names, in lower case.
_NAMES = _table(
    (
        HIDDEN,
        """sr-only visually-hidden visuallyhidden screen-reader-text screen-reader-only offscreen
        off-screen element-invisible show-for-sr u-visually-hidden katex-mathml mjx_assistive_mathml
        mathjax_preview""",
    ),
    (
        CLUTTER,
        """navigation complementary contentinfo dialog alertdialog menu menubar toolbar search
        tooltip doc-endnotes doc-bibliography doc-footnote doc-toc hatnote dablink rellink navbox
        infobox ambox mbox-text thumb tright reflist refbegin references catlinks sitesub contentsub
        noprint printfooter sistersitebox shortdescription citation seealso robots-nocontent""",
    ),
    (DOUBTFUL, "hidden hide d-none is-hidden banner alert status"),
    (CONTENT, "main article content document body post story entry text prose markdown"),
    (
        BODY,
        """articlebody mw-parser-output markdown-body rst-content md-content theme-doc-markdown
        vp-doc""",
    ),
    (
        POST,
        """bbwrapper cooked postbody post_body post-body postcontent post_message post-message
        js-post-body post-text commtext usertext-body messagetext message-body message-content
        lia-message-body-content comment-body bbp-reply-content bbp-topic-content postmsg t_f
        cpost_contentwrap js-post__content-text usercontent postcolor""",
    ),
    (
        NOTE_MARK,
        """reference-mark mw-editsection editsection mw-ref headerlink footnote-ref footnote-backref
        footnote-reference doc-noteref doc-backlink noteref footnoteref fnref footnote-anchor
        hash-link anchorjs-link header-anchor inline-template sidenote marginnote""",
    ),
    (CODE, "codeblock code-block syntaxhighlighter programlisting sourcecode codemirror hljs"),
    (MATH, "mwe-math-element katex mathjax"),
    (QUOTED, "quote quotebox bbcode_quote bbcode_container quoteheader bbcodeblock ipsquote"),
)

# Words of a name, or two neighbouring words written as one.
_WORDS = _table(
    (
        CLUTTER,
        """nav navbar navigation menu submenu breadcrumb breadcrumbs crumbs pagination pager toc
        tableofcontents footer copyright colophon byline bylines dateline timestamp pubdate
        datepublished datemodified postdate postmeta entrymeta articlemeta postinfo readingtime
        caption captions figcaption credit credits cutline legende bildunterschrift
        related relatedposts recommended recommendations recommend recirc recirculation readmore
        readnext morestories alsoread readalso seealso mostread mostpopular popular trending
        outbrain taboola yarpp promo promos promotion advert advertisement advertising adsense
        sponsor sponsored cookie cookies consent gdpr onetrust cmp newsletter subscribe signup
        optin login signin donate donation cta calltoaction share sharing sharedaddy social
        popup modal tooltip dropdown bio biography authorbox authorinfo aboutauthor disclaimer
        disclosure affiliate footnote footnotes endnotes bibliography reflist signature
        feedback tags taglist tagcloud skiplink prevnext nextprev respond commentform
        werbung anzeige publicite publicidad reklama""",
    ),
    (
        DOUBTFUL,
        """sidebar aside rail widget widgets ad ads banner author authors meta metadata date
        teaser teasers card cards gallery slideshow slider carousel video player photo image
        figure embed tweet twitter instagram subscription paywall register notice overlay
        masthead tools toolbar actions rating poll profile userinfo latest recent more
        contact legal references sources search""",
    ),
    (
        COMMENTS,
        """comment comments commentlist disqus kommentar kommentare commentaires comentarios
        commenti komentare komentarze reacties""",
    ),
    (CONTENT, "content article main story post entry body text prose richtext"),
    (
        BODY,
        """articlebody articlecontent articletext entrycontent entrybody postcontent postbody
        storybody storycontent storytext bodytext blogcontent newscontent newstext""",
    ),
    (
        STANDFIRST,
        """standfirst lead lede dek deck subhead subheadline subtitle intro introduction summary
        excerpt abstract perex chapo chapeau ingress vorspann entradilla sapo spot description""",
    ),
    (DROP_CAP, "dropcap dropcaps lettrine firstletter initialletter"),
)

# Names that tell an element's state or subject, not what it is: "has-sidebar", "tag-cookies".
_STATE = re.compile(r"(?:has|no|not|with|without|is|tag|category|topic|format|show)[-_]|.*[:\[]")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
LONGEST_LABEL = 400  # bounds the caches; real class lists say what matters early


@lru_cache(maxsize=4096)
def flags_of(label: str) -> int:
    flags = 0
    for name in label.split():
        flags |= _flags_of_name(name)
    return flags


@lru_cache(maxsize=8192)
def _flags_of_name(name: str) -> int:
    flags = _NAMES.get(name.lower().rstrip("0123456789_-"), 0)
    if _STATE.match(name):
        return flags
    previous = ""
    for word in _WORD.findall(name):
        word = word.lower()
        if word in ("with", "has", "no", "without"):
            break
        flags |= _WORDS.get(word, 0) | _WORDS.get(previous + word, 0)
        previous = word
    return flags
