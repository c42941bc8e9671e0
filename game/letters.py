"""Letters as a person counts them: an accented vowel, a Hindi syllable or a family of emoji is one."""

import re
import unicodedata

CODES_A_LETTER = 8  # on average, at most; a family of four emoji takes seven
# Invisible, but part of how some languages, emoji and flags are spelt.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Not "unassigned": this Python may be older than the newest emoji.
_UNSEEN = ("Cc", "Cf", "Cs", "Co")


def letters(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    import regex  # slow to load, and most launches never need it

    return regex.findall(r"\X", text)


def first_letters(text: str, most: int) -> str:
    """The start of the text, ending on a whole letter. A heap of accents counts for more than one."""
    most_codes = most * CODES_A_LETTER
    kept = ""
    for letter in letters(text[: most_codes + 1])[:most]:
        if len(kept + letter) > most_codes:
            break
        kept += letter
    return kept


def visible(text: str) -> str:
    """With whole accents, and without control codes."""
    kept = (c for c in text if unicodedata.category(c) not in _UNSEEN or _SPELLING.match(c))
    return unicodedata.normalize("NFC", "".join(kept))


def reads_leftwards(line: str) -> bool:
    """Only if nothing in it reads the other way: a sentence stays English though a Hebrew name begins it."""
    directions = set(map(unicodedata.bidirectional, line))
    return "L" not in directions and not directions.isdisjoint(("R", "AL"))
