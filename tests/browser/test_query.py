"""Asking the page."""

import threading

from selenium.webdriver import Keys

from tests.browser.pages import BRIDGE, TALL, article
from tests.browser.reader import until


def test_a_question_gets_its_answer_first_without_sending_the_page_again(reader, publish, relay):
    summary = reader.summarize(publish(article()))
    reader.type("How much did the bridge cost?")
    until(lambda: reader.listed()[0] == BRIDGE[2] and "cost" in reader.sidebar_texts("mark"))
    assert BRIDGE[2] in reader.lit_as_listed()
    assert all("html" not in post["documents"][0] for post in relay.posts[1:])
    reader.type(Keys.ESCAPE)
    until(lambda: reader.listed() == summary)


def test_when_the_page_says_nothing_no_summary_poses_as_an_answer(reader, publish):
    reader.summarize(publish(article()))
    reader.type("quantum chromodynamics")
    until(lambda: "quantum chromodynamics" in "".join(reader.sidebar_texts(".nothing")))
    assert reader.listed() == reader.lit() == []


def test_enter_steps_through_the_hits(reader, publish):
    reader.summarize(publish(TALL))
    reader.type("tower")
    until(lambda: reader.listed() == [BRIDGE[3], BRIDGE[7]])
    first = until(lambda: reader.lit("pointed"))
    reader.type(Keys.ENTER)
    second = until(lambda: (now := reader.lit("pointed")) != first and now)
    assert sorted(first + second) == [BRIDGE[3], BRIDGE[7]]
    reader.type(Keys.ENTER)
    until(lambda: reader.lit("pointed") == first)


def test_a_late_reply_never_replaces_a_newer_one(reader, publish, relay):
    reader.summarize(publish(article()))
    relay.held["ferry"] = release = threading.Event()
    reader.type("ferry")
    until(lambda: relay.posts[-1].get("query") == "ferry")
    reader.type(Keys.BACKSPACE * 5, "falcons")
    until(lambda: reader.listed() == [BRIDGE[7]])
    release.set()
    until(lambda: "ferry" in relay.answered)
    reader.sidebar_click("#more")  # a round trip that the late reply is ahead of
    until(lambda: "lsa" in reader.sidebar_texts("#method option"))
    assert reader.listed() == [BRIDGE[7]]


def test_a_keyphrase_becomes_the_query(reader, publish, relay):
    reader.summarize(publish(article()))
    phrase = reader.sidebar_texts(".keyphrases button")[0]
    reader.sidebar_click(".keyphrases button")
    until(lambda: reader.sidebar_texts("mark"))
    assert relay.posts[-1]["query"] == phrase


def test_selected_words_are_found_from_the_context_menu(reader, publish):
    reader.summarize(publish(article(extra="<h2><span>falcons</span></h2>")))
    reader.browser.press()
    until(lambda: not reader.is_open())
    reader.browser.choose_in_menu("menuFind", reader.select("h2 span"))
    until(lambda: reader.listed() == [BRIDGE[7]])
    with reader.sidebar():
        assert reader.find("#query").get_property("value") == "falcons"


def test_interests_from_the_options_page_are_stored_with_a_version_and_sent(reader, publish, relay):
    reader.open_own_page("options/options.html")
    until(lambda: reader.find("[name=port]").get_property("value"))
    reader.find("[name=interests]").send_keys("falcons\n\n night buses ", Keys.TAB)
    until(lambda: reader.texts("#status") == ["Saved"])
    assert reader.settings()["version"] == 1
    reader.driver.switch_to.window(reader.tab)
    reader.summarize(publish(article()))
    assert relay.posts[-1]["interests"] == ["falcons", "night buses"]
