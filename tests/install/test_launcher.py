"""Runs the launcher as a browser does, and the doctor that checks it."""

import io
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import skimlight
from skimlight import cli
from skimlight.install.installation import Installation
from skimlight.install.launcher import framed, read_message
from skimlight.install.probe import server_version
from tests.serving import PATIENCE, free_port, website

OLD_SERVER = {"/v1/health": (200, {}, b'{"name": "skimlight", "version": "0.0.1"}')}


@pytest.fixture
def installation(home):
    (home / ".mozilla").mkdir()
    installation = Installation("linux")
    installation.install()
    return installation


@pytest.fixture
def launch(installation):
    started = []

    def run(message):
        data = message if isinstance(message, bytes) else framed(message)
        done = subprocess.run(
            [installation.launcher, "origin"], input=data, capture_output=True, timeout=PATIENCE
        )
        assert int.from_bytes(done.stdout[:4], sys.byteorder) == len(done.stdout) - 4
        reply = read_message(io.BytesIO(done.stdout))
        started.extend([reply["pid"]] if "pid" in reply else [])
        return reply

    yield run
    for pid in started:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGTERM)


def test_two_browsers_at_once_get_one_server(launch):
    port = free_port()
    with ThreadPoolExecutor(2) as browsers:
        replies = list(browsers.map(launch, [{"command": "start", "port": port}] * 2))
    assert [(each["ok"], each["version"]) for each in replies] == [
        (True, skimlight.__version__)
    ] * 2
    assert sum("pid" in reply for reply in replies) == 1
    assert server_version(port) == skimlight.__version__


def test_a_running_server_is_reported_with_its_own_version(launch):
    with website(OLD_SERVER) as old:
        assert launch({"command": "start", "port": old.port}) == {"ok": True, "version": "0.0.1"}


@pytest.mark.parametrize("body", [b"<h1>Hello</h1>", b"[]", b'{"name": "other", "version": "1"}'])
def test_another_program_on_the_port_is_named(launch, body):
    with website({"/v1/health": (200, {}, body)}) as other:
        reply = launch({"command": "start", "port": other.port})
    assert (reply["ok"], reply["code"]) == (False, "port_taken")
    assert str(other.port) in reply["message"]


def test_a_server_that_cannot_start_is_reported(launch, tmp_path, monkeypatch):
    (tmp_path / "flask.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    reply = launch({"command": "start", "port": free_port()})
    assert reply["code"] == "failed"
    assert "skimlight serve" in reply["message"]


@pytest.mark.parametrize(
    "message",
    [
        b"",
        b"\xff\xff\xff\xff{}",
        {"command": "stop"},
        {"command": "start", "port": "80; true"},
        {"command": "start", "port": 70_000},
    ],
)
def test_a_strange_message_gets_an_answer(launch, message):
    assert launch(message)["code"] == "failed"


def test_the_launcher_imports_nothing_heavy():
    code = "import json, sys, skimlight.install.launcher; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert not {"numpy", "flask", "regex"} & set(loaded)


@pytest.fixture
def doctor(capsys):
    def run(port):
        status = cli.main(["doctor", "--port", str(port)])
        report = capsys.readouterr().out
        broken = [line.split()[1] for line in report.splitlines() if line.startswith("FAIL")]
        assert status == bool(broken)
        return broken, report

    return run


def test_the_doctor_passes_a_sound_chain(installation, served, doctor):
    broken, report = doctor(served.port)
    assert broken == []
    assert "summarized" in report


def test_the_doctor_sends_a_new_user_to_setup(doctor):
    broken, report = doctor(free_port())
    assert broken == ["Extension", "Browser", "Launcher", "Server"]
    assert "skimlight setup" in report


def test_the_doctor_finds_each_broken_link(installation, served, doctor, home):
    (installation.extension / "manifest.json").write_text("{}")
    next(home.glob(".mozilla/*/*.json")).unlink()
    installation.launcher.write_text("#!/bin/sh\nexec ./a-python-that-is-gone\n")
    assert doctor(served.port)[0] == ["Extension", "Firefox", "Launcher"]


def test_the_doctor_names_a_taken_port_and_an_old_server(installation, doctor):
    with website({}) as other:
        assert doctor(other.port)[0] == ["Port"]
    with website(OLD_SERVER) as old:
        broken, report = doctor(old.port)
    assert broken == ["Server"]
    assert "0.0.1" in report
