from email.message import EmailMessage

import pytest

from skimlight.errors import Unreadable
from skimlight.read import read
from tests.read.pages import PARAGRAPHS, prose

QUESTION = "Can the ferry dock at the south quay in May?"
ANSWER = "Yes, as long as it arrives before the evening tide."


def mail(body, day=4, **options):
    message = EmailMessage()
    message["From"] = "Ada <ada@example.org>"
    message["Subject"] = "Re: [harbour] Fähre"
    message["Date"] = f"{day} Mar 2024 10:00:00 +0000"
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize(
    "body",
    [
        f"Hi Bo,\n\n{ANSWER}\n\nBest regards,\nAda Quill\nHarbour Office, Quay 4",
        f"{ANSWER}\n\n-- \nAda Quill. Fair winds to all who sail.",
        f"{ANSWER}\n\nAda",
        f"On Mon, 4 Mar 2024 at 09:00, Bo <bo@example.org>\nwrote:\n> {QUESTION}\n\n{ANSWER}",
        f"{ANSWER}\n\nAm 4. März 2024 schrieb Bo:\n\n> {QUESTION}",
        f"{ANSWER}\n\n-----Original Message-----\n{QUESTION}",
        f"{ANSWER}\n\nFrom: Bo\nSent: Monday\nTo: Ada\nSubject: Ferry\n\n{QUESTION}",
        f"---------- Forwarded message ---------\nFrom: Bo\nDate: Monday\nTo: Ada\n\n{ANSWER}",
    ],
)
def test_only_the_writers_own_words_are_read(body):
    assert prose(bytes(mail(body))) == [ANSWER]


def test_html_mail_and_attachments():
    message = mail(f"<p>{ANSWER}</p><p>Bo wrote:</p><blockquote>{QUESTION}", subtype="html")
    message.add_attachment(PARAGRAPHS[0], filename="notes.txt")
    assert prose(bytes(message)) == [ANSWER]


@pytest.mark.parametrize("cte", ["8bit", "base64", "quoted-printable"])
def test_a_part_is_read_in_its_own_encoding(cte):
    text = "Příští týden začne oprava přístavní zdi."
    assert prose(bytes(mail(text, charset="iso-8859-2", cte=cte))) == [text]


@pytest.mark.parametrize(
    "saved",
    [
        bytes,
        bytes.decode,
        lambda box: box.replace(b"\n", b"\r"),
        lambda box: b"\xef\xbb\xbf" + box.replace(b"\n", b"\r\n"),
    ],
)
def test_an_mbox_is_a_thread_in_order_of_date(saved):
    messages = [mail(f"> {QUESTION}\n\n{ANSWER}", day=5), mail(QUESTION)]
    box = b"".join(b"From ada Mon Mar  4 10:00:00 2024\n%b\n" % bytes(m) for m in messages)
    document = read(saved(box))
    assert [(block.post, block.text) for block in document.blocks] == [(0, QUESTION), (1, ANSWER)]
    assert (document.title, document.date) == ("Fähre", "2024-03-04")


def test_an_endless_header_is_damage():
    with pytest.raises(Unreadable, match="damaged"):
        read('Content-Type: text/plain; a="' + ";" * 300_000 + "\n\nHello.", "mail")
