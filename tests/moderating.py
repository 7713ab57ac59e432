"""A lesson with a rubric and four exemplars, for the tests of the moderation kit."""

LEVELS = ["A", "B", "C", "D", "E"]
REFERENCE = {"apples": "AB", "bricks": "CD", "clouds": "DE", "drums": "BA"}


def rubric(levels=LEVELS, **wording):
    criteria = {
        name: {
            "title": name.title(),
            "descriptors": {
                level: f"{wording.get(name, 'Band')} {place}." for place, level in enumerate(levels)
            },
        }
        for name in ("method", "claim")
    }
    return {"levels": levels, "criteria": criteria}


def exemplar(response, levels="AB", quote=None, **keys):
    evidence = {"quote": quote} if quote else {"missing": "A reason."}
    judgements = {
        name: {"level": level, **(evidence if name == "method" else {"missing": "A limit."})}
        for name, level in zip(("method", "claim"), levels, strict=True)
    }
    return {"origin": "model-written", "response": response, "judgements": judgements, **keys}


def with_kit(course, exemplars=None, **keys):
    usual = [exemplar(f"I like {w} a lot.", levels, f"like {w}") for w, levels in REFERENCE.items()]
    question = {"question": "Where does A end?", "answer": "At {{ plain.centres.A }}"}
    parts = {"rubric": rubric(), "exemplars": usual if exemplars is None else exemplars}
    return course.content(question, **parts | keys)
