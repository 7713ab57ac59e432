import ast
import tomllib

from courses import REPOSITORY
from lessonpress.kernel.algorithm import COMMON_WORDS
from lessonpress.kernel.loading import algorithm_names, load_algorithm

WORDS = tomllib.loads((REPOSITORY / "themes/default/words.toml").read_text("utf-8"))


def sentences_in_the_code():
    yield from ("and", "or")
    for path in sorted(REPOSITORY.glob("generator/lessonpress/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="tell"), args=[ast.Constant(sentence), *_]):
                    yield sentence
    for algorithm in map(load_algorithm, algorithm_names()):
        for word in (COMMON_WORDS | algorithm.words).values():
            yield from (word, f"{word}s")
        yield from (setting.label for setting in algorithm.settings if setting.ADJUSTABLE)
        yield from (text for each in algorithm.mistakes for text in (each.did, each.feedback))


def test_the_words_file_lists_exactly_the_sentences_that_algorithms_tell():
    assert set(WORDS["sentences"]) == set(sentences_in_the_code())
