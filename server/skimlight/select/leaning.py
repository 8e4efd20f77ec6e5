"""Tells, from its own words, whether a sentence leans on what comes before it."""

import re
from typing import Literal, NamedTuple

from skimlight.select.quotations import quotations
from skimlight.select.wording import Wording

INNER_REACH = 7  # words, within which "however" still ties the whole sentence to the last
FRONTED_REACH = 7  # words in a phrase before the subject that no comma closes
CLAUSE_REACH = 14  # words, after which "it" most often points into its own sentence
MOST_PRONOUNS = 8  # that are looked at; later ones have enough before them to stand for
SEARCH_REACH = 60  # words searched for an antecedent, however long the sentence
SPEECH_OPENERS = "\"“„«»‘'–—-"

SET_OFF = re.compile(r", (\w+)(?=[,.])")
CLAUSE_END = re.compile(r"[,;:，；](?!\d)|\s[–—]\s|—")


class Lean(NamedTuple):
    kind: Literal["connective", "additive", "person", "thing"]
    place: int  # of the word that leans


def leaning(wording: Wording) -> Lean | None:
    language, folded = wording.language, wording.folded
    opening = max(wording.phrase_at(0, "connectives"), wording.phrase_at(0, "back_references"))
    if opening and opening <= wording.phrase_at(0, "false_alarms"):
        opening = 0
    if opening > wording.phrase_at(0, "additives"):
        return Lean("connective", 0)
    if not language.inner_connectives.isdisjoint(folded[:INNER_REACH]):
        return Lean("connective", 0)
    if _is_set_off(wording) or _is_bare_quotation(wording.text):
        return Lean("connective", 0)
    person = None
    pronouns = [place for place, word in enumerate(folded) if word in language.pronouns]
    for place in pronouns[:MOST_PRONOUNS]:
        if not _points_back(wording, place):
            continue
        if folded[place] not in language.he_or_she:
            return Lean("thing", place)
        person = person or Lean("person", place)
    return person or (Lean("additive", 0) if opening else None)


def mentions_person(wording: Wording, place: int) -> bool:
    """A name after "in" or "the" is taken for a place, a date or a body."""
    language = wording.language
    if wording.folded[place].partition("'")[0] in language.person_nouns:
        return True
    if not wording.is_name(place):
        return False
    while place and wording.is_name(place - 1):
        place -= 1
    return not place or wording.folded[place - 1] not in language.before_things


def _points_back(wording: Wording, place: int) -> bool:
    language, word = wording.language, wording.folded[place]
    if wording.phrase_at(place, "false_alarms") or (place and wording.words[place].isupper()):
        return False
    if word in language.he_or_she:
        return _lacks_person(wording, place)
    if word in language.conjunctions and place > wording.phrase_at(0, "additives"):
        is_object = wording.folded[place - 1] in language.prepositions  # "of that town"
        return is_object and _is_undefined(wording, place)
    if _is_speaker(wording, place):
        return True
    if word in language.demonstratives:
        return _is_undefined(wording, place)
    if place > CLAUSE_REACH or not _is_subject(wording, place) or _is_named_later(wording, place):
        return False
    rest = " ".join(wording.folded[place : place + CLAUSE_REACH])
    return not (language.dummy_subject and re.match(language.dummy_subject, rest))


def _is_set_off(wording: Wording) -> bool:
    """As in: The dam, though, held."""
    connectives = wording.language.set_off_connectives
    if connectives.isdisjoint(wording.folded):
        return False
    return not connectives.isdisjoint(SET_OFF.findall(wording.text))


def _is_bare_quotation(text: str) -> bool:
    """It does not say who speaks."""
    if text[0] not in SPEECH_OPENERS:
        return False
    return any(start == 0 and end >= len(text) - 1 for start, end in quotations(text))


def _is_undefined(wording: Wording, place: int) -> bool:
    """Neither an earlier clause of the sentence nor the same noun tells what "this" is."""
    noun = wording.folded[place + 1 : place + 2]
    if noun and noun[0] not in wording.language.stop_words and noun[0] in wording.folded[:place]:
        return False
    clause = _first_clause(wording)
    joined = any(
        wording.phrase_at(at, "connectives") for at in range(clause, min(place, SEARCH_REACH))
    )
    return place <= clause or not (joined or ";" in wording.text or ":" in wording.text)


def _lacks_person(wording: Wording, place: int) -> bool:
    if place <= 1 or _is_speaker(wording, place):
        return place == 0 or not _is_named_later(wording, place)
    named = any(mentions_person(wording, before) for before in range(min(place, SEARCH_REACH)))
    return not named and not _is_named_later(wording, place)


def _is_named_later(wording: Wording, place: int) -> bool:
    """As in: In her book, Anna Berg argues."""
    if wording.folded[0] not in wording.language.prepositions:
        return False
    clause = _first_clause(wording)
    subject = range(clause, min(clause + 2, len(wording.words)))
    return place < clause and any(map(wording.is_name, subject))


def _is_speaker(wording: Wording, place: int) -> bool:
    """As in: "We won," she said."""
    language = wording.language
    if wording.text[0] not in SPEECH_OPENERS or wording.folded[place] in language.demonstratives:
        return False
    return not language.reporting_verbs.isdisjoint(wording.folded[max(0, place - 1) : place + 2])


def _is_subject(wording: Wording, place: int) -> bool:
    """Nothing that it could stand for comes before it."""
    language, folded = wording.language, wording.folded
    if place <= 1:
        return place == 0 or not wording.is_name(0)
    if place <= 3 and language.stop_words.issuperset(folded[:place]):
        return True
    if folded[0] not in language.prepositions and not folded[0].isdigit():
        return False
    clause = _first_clause(wording)
    return place == clause or place < min(clause, FRONTED_REACH)


def _first_clause(wording: Wording) -> int:
    """How many words come before the first comma or the like."""
    end = CLAUSE_END.search(wording.text)
    return len(wording.language.words(wording.text[: end.start()]) if end else wording.words)
