import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication

from tests.helpers import ROOT


def test_every_text_with_a_count_has_its_english_forms(qapp, tmp_path):
    lupdate = shutil.which("pyside6-lupdate", path=Path(sys.executable).parent)
    files, found = map(str, (ROOT / "cribbage_qt").rglob("*.py")), tmp_path / "found.ts"
    subprocess.run([lupdate, *files, "-pluralonly", "-silent", "-ts", found], check=True)
    kept = ElementTree.parse(ROOT / "cribbage_qt/resources/translations/cribbage_en.ts")

    def messages(page):
        return {
            (context.findtext("name"), message.findtext("source")): message
            for context in page.iter("context")
            for message in context.iter("message")
        }

    assert messages(kept).keys() == messages(ElementTree.parse(found)).keys() != set()
    for (context, source), message in messages(kept).items():
        forms = [form.text.replace("%Ln", str(n)) for n, form in enumerate(message[-1], 1)]
        assert [QCoreApplication.translate(context, source, "", n) for n in (1, 2)] == forms
        assert not any("(s)" in form for form in forms)
