"""Leaves of a mail's text what its writer had to say."""

import re

from skimlight.read.shape import ends_sentence

_HEADER = re.compile(
    r"\*?(?:From|Sent|Date|To|Cc|Subject|Von|Gesendet|Datum|An|Betreff|De|Envoyé|À|Objet|Enviado"
    r"|Para|Asunto|Fra|Sendt|Til|Emne|Od|Komu|Předmět|От|Кому|Тема|发件人|收件人|主题) ?[:：]"
)
_ORIGINAL = re.compile(
    r"-{2,} ?(?:Original|Ursprüngliche|Message d'origine|Mensaje original)", re.I
)
_FORWARDED = re.compile(r"-+ ?Forwarded |Begin forwarded message", re.I)
_WROTE = re.compile(
    r"(?:wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|napsal|napísal"
    r"|kirjutas|napisa|yazdı|писал|写道)[^:：]{0,100}[:：]$"
)
_SIGNATURE = re.compile(r"--\s?$|_{20,}$|Sent from my |Get Outlook for |Von meinem .* gesendet")
_FAREWELL = re.compile(
    r"(?:(?:best|kind|warm|many|all the) ?)?(?:regards|wishes|thanks|thank you|cheers|sincerely"
    r"|yours|best|(?:\w+ ){0,2}grü(?:ß|ss)en?|gruß|cordialement|saludos|(?:\w+ ){0,2}hilsen|mvh"
    r"|s pozdrav[eo]m|с уважением)[,.!]?",
    re.I,
)
_GREETING = re.compile(r"(?:\S+ ){0,3}\S+,|(?:Hi|Hello|Hey|Dear|Hallo|Hei)(?: \S+){0,2}[!:]?")
SIGNATURE_LINES = 12


def own_words(text: str) -> str:
    """Without the greeting, quoted mail, the line that brings it in, and the signature."""
    lines = text.split("\n")
    kept: list[str] = []
    forwarding = False
    for index, line in enumerate(lines):
        stripped = line.strip()
        if stripped.startswith(">"):
            _drop_attribution(kept)
            kept.append("")
        elif _FORWARDED.match(stripped):
            forwarding = True
        elif forwarding and (not stripped or _HEADER.match(stripped)):
            kept.append("")
        elif _SIGNATURE.match(stripped) or _opens_earlier_mail(lines[index : index + 5]):
            break
        else:
            forwarding = False
            kept.append(line.rstrip())
    _drop_attribution(kept)
    _drop_farewell(kept)
    first, _, rest = "\n".join(kept).strip().partition("\n")
    is_greeting = _GREETING.fullmatch(first) and not rest[:1].islower()
    return rest.strip() if is_greeting and rest.strip() else f"{first}\n{rest}".strip()


def _opens_earlier_mail(lines: list[str]) -> bool:
    is_header = (
        bool(_HEADER.match(lines[0])) and sum(bool(_HEADER.match(line)) for line in lines) > 2
    )
    return is_header or bool(_ORIGINAL.match(lines[0].strip()))


def _drop_attribution(kept: list[str]) -> None:
    """Drops "On Monday, Ada wrote:", which may be wrapped over two lines."""
    while kept and not kept[-1]:
        kept.pop()
    line = kept[-1][-200:] if kept else ""
    if _WROTE.search(line) or (line.endswith(":") and "@" in line):
        kept.pop()
        if kept and any(map(str.isdigit, kept[-1])) and not ends_sentence(kept[-1]):
            kept.pop()


def _drop_farewell(kept: list[str]) -> None:
    """Drops "Best regards," and the name and address below it, or else a lone name."""
    for index in range(len(kept) - 1, max(len(kept) - SIGNATURE_LINES, 0), -1):
        line = kept[index].strip()
        if _FAREWELL.fullmatch(line[:60]):
            del kept[index:]
            return
        if ends_sentence(line) and len(line.split()) > 5:
            break
    name = kept[-1] if len(kept) > 2 and not kept[-2] else ""
    if len(name.split()) <= 3 and name.istitle() and not ends_sentence(name):
        kept.pop()
