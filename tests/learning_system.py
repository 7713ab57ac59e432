"""An LMS that serves one package, and keeps what scorm-again commits for each student."""

import shutil
import zipfile

from lxml import etree

from courses import REPOSITORY


class Lms:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        self.records, self.up = {}, True
        shutil.copy(REPOSITORY / "tests/browser/lms-player.html", folder / "player.html")
        shutil.copy(REPOSITORY / "node_modules/scorm-again/dist/scorm12.min.js", folder)

    def upload(self, package):
        shutil.rmtree(self.folder / "package", ignore_errors=True)
        with zipfile.ZipFile(package) as archive:
            archive.extractall(self.folder / "package")
        manifest = etree.parse(self.folder / "package/imsmanifest.xml")
        self.href = "package/" + manifest.find(".//{*}resource").get("href")

    def computer(self, visit, width=1280):
        page = visit(f"{self.address}/player.html", width)
        page.clock.install()
        return Computer(self, page)

    def core(self, student):
        return self.records[student]["core"]

    def responses(self, student):
        """The latest of each interaction."""
        found = self.records[student]["interactions"].values()
        return {each["id"]: (each["student_response"], each["result"]) for each in found}


class Computer:
    """One browser tab, which students take turns at."""

    def __init__(self, lms, page):
        self.lms, self.page, self.student = lms, page, None
        page.route("**/commit*", self._commit)

    def launch(self, student, own_window=False, **core):
        """As the standard has it, only a visit that was suspended is resumed."""
        self.student, record = student, self.lms.records.get(student)
        cmi = {"core": {"student_id": student, "student_name": f"Lee, {student}", **core}}
        if record and record["core"]["exit"] == "suspend":
            kept = ("lesson_location", "lesson_status", "score")
            cmi["core"] |= {name: record["core"][name] for name in kept} | {"entry": "resume"}
            cmi |= {name: record[name] for name in ("suspend_data", "interactions")}
        self.page.evaluate("cmi => begin(cmi)", cmi)
        if own_window:
            with self.page.expect_popup() as opened:
                self.page.evaluate("href => { open(href) }", self.lms.href)
            opened.value.wait_for_selector("main")
            opened.value.wait_for_load_state()
            return opened.value
        self.page.evaluate("href => inFrame(href)", self.lms.href)
        return self.page.frames[1]

    def wait(self, seconds=5):
        self.page.clock.fast_forward(seconds * 1000)

    def leave(self):
        with self.page.expect_request(lambda request: request.resource_type == "ping"):
            self.page.evaluate("document.querySelector('iframe').remove()")
        assert self.page.evaluate("faults") == []

    def crash(self):
        """The LMS hears nothing more."""
        self.page.evaluate("API.LMSCommit = API.LMSFinish = () => 'true'")
        self.page.reload()

    def stored(self):
        return self.page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    def _commit(self, route):
        if not self.lms.up:
            return route.fulfill(status=503)
        self.lms.records[self.student] = route.request.post_data_json["cmi"]
        return route.fulfill(json={"result": True, "errorCode": 0})
