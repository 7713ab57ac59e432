import json

from courses import REPOSITORY, Page

MODULES = REPOSITORY / "node_modules"
NOT_IN_A_SITE = {"esbuild", "dejavu-fonts-ttf", "@fontsource/source-sans-3", "pyodide"}
"""The bundler, a font for PDFs, and two whose licences come from elsewhere."""


def with_dependencies(names):
    for name in names:
        yield name
        package = json.loads((MODULES / name / "package.json").read_bytes())
        yield from with_dependencies(package.get("dependencies", ()))


def test_each_site_links_the_licence_of_all_that_it_holds(bundled_site):
    used = json.loads((REPOSITORY / "package.json").read_bytes())["dependencies"]
    libraries = set(with_dependencies(used.keys() - NOT_IN_A_SITE))
    assert len(libraries) > 10
    for site in (bundled_site / "student", bundled_site / "staff"):
        links = [attributes.get("href", "") for _, attributes in Page(site / "index.html").tags]
        (shipped,) = ((site / link).read_bytes() for link in links if "licences" in link)
        for name in libraries:
            (licence,) = (MODULES / name).glob("[Ll][Ii][Cc][Ee][Nn][SsCc][Ee]*")
            assert licence.read_bytes() in shipped, name
        for words in (
            b"Mozilla Public License, version 2.0",
            b"PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
            b"Emscripten authors",
            b"NumPy Developers",
            b"SIL OPEN FONT LICENSE",
        ):
            assert words in shipped
