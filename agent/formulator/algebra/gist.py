"""The words by which a remark or a question is matched with a part of the problem."""

from agent.formulator.algebra.mentions import topic

_CHATTER = topic(
    "a i we us our you your they them there this these those what which who how if then than so and or but "
    "to with it that was were has have had do does did can could would will must should may need not no any "
    "just now still up down out off about get got go goes went make made more less fewer extra much many s t"
)


def gist(text: str) -> set[str]:
    return {word for word in topic(text) - _CHATTER if not word.isdigit()}
