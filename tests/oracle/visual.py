"""Promise 4: the witness makes a scene that agrees with all that was said, and gives another answer."""

from tests.oracle.edits import edited
from tests.oracle.executor import answer_of, run
from tests.oracle.picture import Picture


def faults(transcript, number):
    if not number:
        return
    witness, actual = transcript.rounds[number]["witness"], transcript.picture
    picture = Picture(edited(actual.scene, witness, actual.ontology), actual.ontology, actual.trust)
    history = []
    for earlier in range(number + 1):
        results = run(picture, transcript.program(earlier), history)
        history.append(results)
        same = answer_of(results[-1]) == answer_of(transcript.results[earlier][-1])
        place = f"{witness} in round {earlier}"
        if broken := next(transcript.broken_presuppositions(earlier, picture, results), None):
            yield f"witness-{broken}", place
            return
        if same != (earlier < number):
            yield "witness-same-answer" if same else "witness-contradicts-history", place
            return
    yield from _blurred_references(transcript, number, picture, history)


def _blurred_references(transcript, number, picture, history):
    """Back-references that would fit two singled-out objects of the edited scene."""
    singled_out = set()
    for earlier in range(number + 1):
        singles = [each for each in transcript.mentions(earlier) if len(each["objects"]) == 1]
        for mention in singles:
            words, name = transcript.words(earlier, mention), history[earlier][mention["step"]].only
            described = mention["form"] == "description" and transcript.ontology.read(words)
            if described and any(transcript.fits(picture, other, words) for other in singled_out - {name}):
                yield "witness-blurs-a-back-reference", f"{words!r} in round {earlier}"
                return
        singled_out |= {history[earlier][each["step"]].only for each in singles}
