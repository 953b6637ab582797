"""What the wording of a clause does: it demands, asks, calls a row off, wants the most of something."""

import re

from agent.formulator.values.evidence import PAST
from agent.formulator.values.parts import Part
from ontology import units
from ontology.quantities import quantities

MODAL = re.compile(
    r"(?: \w+){1,2} (must|ha(s|ve) to|needs? to|should|can['’]?t|cannot|may not)\b(?! be back)"
)
DEMAND = re.compile(
    r"(?i)\b(must|needs?|ha(s|ve) to|should|can['’]?t|cannot|do ?n['’]?t|never(?! mind)|no|not|only|keep"
    r"|avoid|max\w*"
    r"|min(imum)?|least|most|allowed|together|apart|different|separate\w*|on the same|same \w+ as|sure"
    r"|require\w*"
    r"|prefer\w*|balance\w*"
    r"|even\w*)\b"
)
GONE = re.compile(
    r"(?i)^(?!.*(\bnot|n['’]?t|never) (skip|drop|cancel|leave|remove|forget))"
    r".*\b(skip\w*|kill|axe|bin|scratch|discontinu\w+|will.?call|re(book|schedul)\w+ (for|to) (next|\w+day"
    r"|tomorrow)"
    r"|(collect|pick)\w* .*(themsel|own)\w+|on stop|hold (the|their|his|her|that) \w+$|an? miss\b"
    r"|not bother\w*|all gone|scrub\w*|ditch|strike|cross \w*.*off|forget about|been pulled|withdr[ae]wn?"
    r"|^(and |so |just |please )*(ignore|without)|(is|are) off$"
    r"|\w+n['’]?t (want|need) (it|us|theirs|a (drop|delivery|visit))( now| today| any ?more)?$"
    r"|^(and |so |just |please )*pull(?! \w+ (forward|in|up)\b)|not be (needing|wanting)"
    r"|gone bust|not doing|(closed|shut) for (?!lunch|an? |half)\w+$|^today no"
    r"|delete|resigned|retired|quit|ha(s|ve) left( us| the \w+)?$"
    r"|called (it )?off|(get|want|need)s? nothing|(fetch|get)\w* (it|them|theirs) (themsel|h\w\wsel)\w+"
    r"|already (been )?(had|got|done|delivered|collected)|(is|are|that['’]?s) (shut|closed)$|"
    r"leave (it|them) (for|until|till)|"
    r"(moved|pushed|deferred) (to|till|until) (next|tomorrow|(?!mid|to)\w+day)|not (going|deliver\w*$)"
    r"|n['’]?t (send|(want"
    r"|need) any\w*)|cancel\w*|remove\w*|scrap\w*|exclude\w*|postponed|(leave|left|take) .*(out"
    r"|off)|not needed"
    r"|pull (it|them|em|that \w+$)|hold (\w+ )?back|nothing (for|to)|stop credit|credit stop|take \w+ of\b"
    r"|no access"
    r"|off the (road|list|run)|out of action"
    r"|in the (garage|(work)?shop)|(is|are|broken?) down(?! (an?|the|to|by)\b)"
    r"|no (delivery|order)|on (credit )?hold|(shut|closed) (today|tomorrow|all day|this week)"
    r"|(do ?n['’]?t|do not) (go|visit|deliver))\b|^\W*(so |and )?drop\b|^\W*no \w+( \w+)? (today|tomorrow"
    r"|this)\b"
)
MAY_BE_GONE = re.compile(
    r"(?i)\b(no|not|none|nothing|without|off|out|gone|away|clos\w+|shut|holiday|hold|drop\w*|los[et]|miss"
    r"|bust"
    r"|forget|ignore|delete|sick|ill|left|done|already|tomorrow|next)\b"
    r"|\b(do|does|did|wo|ca|is|are|has|have)n['’]?t\b"
)
MUST = re.compile(
    r"(?i)\b(must|ha(s|ve) to|ha(s|ve) got to|(not|\w+n['’]?t) allowed|may not|(plan|routes?"
    r"|it) (needs? to|should))\b"
    r"|(?<!\bI)(?<!\bwe)(?<!that)(?<!this)(?<!you)(?<!\bso)(?<=\w) (should(?! (I|we)\b)(n['’]?t)?"
    r"|can['’]?t|cannot|mustn['’]?t|needs? to) \w+ \w"
    r"|\b(keep (\w+ ){0,2}|stay )(off|away from|out of|clear of) \w|\bwants? no\b"
    r"|\w (requires?|needs (some(one|body)|an?)) \w"
    r"|^\W*((and|also|please|pls) )*(avoid|(do ?n['’]?t|do not|never) (send|let|route|put)|make sure"
    r"|allow for|factor in|account for|follow|use(?! (the"
    r"|this|these|them|it)\b))\b"
)
FORBIDS = re.compile(
    r"(?i)\W*(and |but )?(no|never) (?!problem|worr|thank|rush|hurry|idea|change|more|wait|sorry|need|mind)"
    r"[a-z-]{4,}( \w+)?\W*$"
)
_ASKS = re.compile(r"(?i)\?$|\b(which|who|what|where|how)\b.* should\b")
UTMOST = re.compile(
    r"(?i)\b(least|fewer|min(?!ute|s\b|d)\w*|max\w*|most|\w+est"
    r"|as (few|early|little|low|short|quick|fast|soon)\w*"
    r"|save|cut"
    r"|as \w+ as (poss\w*|(you|we) can)|balance|less \w+ (is|the) better|to be (fast|quick|short|cheap)"
    r"|main thing|goal|aim|objective"
    r"|reduce"
    r"|optimi\w+|keep .* (down|low)|keep (the )?total|care about|matters|counts|priority)\b"
)
LITTLE = re.compile(r"(?i)\b(few|short|quick|fast|low|less)")
INDIFFERENT = re.compile(r"(?i)\bnot (bothered|fussed)|n['’]?t (matter|care|mind)")
RESTORED = re.compile(
    r"(?i)\b(back|still (on|wants?|needs?)|uncancel\w*|restore|reinstate|after all|again|not)\b"
)
RELATES = re.compile(r"(?i)\b(within|apart|of each other|after|before|most|least|than)\b")
LOST = re.compile(r"(?i)\b(drop|without|los[et]|miss|stop(ped)? \w+ing)")
_KEPT = re.compile(
    r"(?i)(\bnot|n['’]?t|\bnever) (forget|miss|skip|drop|lose|cancel|remove|ignore|leave)\b"
    r"|\b(kick|start|set|drop|finish|round)\w* off\b|\baway from\b|\bstill (on|want|need)"
)
_STAYS = re.compile(
    r"(?i)(\bnot|n['’]?t|no longer) (closed|shut|cancel\w*|on hold)\b"
    r"|\b(scrap|ignore|forget|remove|cancel|drop|delete|scratch|ditch)\b(?!.*\b(as|because|since|too|no)\b).*"
    r"\b(window|change|deadline|limit|restriction|correction|cut.?off|(closing|opening) time|what i said)s?\b"
)
"""It is something about the row that is called off, or the calling off that is denied."""
_EXCEPTED = re.compile(
    r"(?i)\W*(except|apart from|excluding|minus|without|but not|bar)( for)?( [\w'’&]+){1,5}\W*"
)


def asks(clause: str) -> bool:
    return bool(_ASKS.search(clause))


def keeps(clause: str) -> bool:
    """Whether words that often call a row off do not here, as in "don't forget Oak Farm"."""
    return bool(_KEPT.search(clause) or _STAYS.search(clause))


def calls_off(part: Part) -> bool:
    """An exception does only where it ends its sentence: "except Oak Farm, which takes 20 min" does not."""
    excepted = _EXCEPTED.fullmatch(part.clause) and part.sentence.endswith(part.clause) and part.lead
    words = part.clause
    for _, name in part.rows:  # "Bay Windows" is no time window
        words = re.sub(f"(?i){re.escape(name)}", "_", words)
    return bool(GONE.search(part.clause) or excepted) and not _STAYS.search(words)


def cancels_in_passing(part: Part) -> bool:
    """ "Oak Farm cancelled at 7" and "on stop till they pay the £300": the number is not the row's."""
    aside = part.is_time or (part.quantity and units.measure(part.quantity.unit) == "money")
    cancelled = re.search(r"(?i)\b(cancell?ed|on stop|on credit hold)\b", part.clause)
    hedged = re.search(r"(?i)\b(if|unless|not)\b|n['’]t\b", part.sentence)
    return bool(aside and cancelled and not hedged) and len(quantities(part.sentence)) == 1


def is_of_another_day(clause: str) -> bool:
    """What is usual, or the same as yesterday, holds today too unless something else is said."""
    return bool(PAST.search(re.sub(r"(?i)\b(usually|normally|(as|like) (yesterday|last \w+))\b", "", clause)))


def is_history(part: Part) -> bool:
    """ "We did 140 km yesterday" is, and neither "same as yesterday, 3 vans" nor "usually 3 vans"."""
    told = re.search(
        r"(?i)\b(did|ran|was|were|had|took|drove|went|sent|made|[a-z]{2,}[^e]ed|needed)\b", part.clause
    )
    then = re.search(r"(?i)\b(last \w+|yesterday|ago)\b", part.clause)
    opening = part.sentence.partition(part.text)[0] + part.before
    if re.search(
        r"(?i)\b(old|previous) \w+ (was|were|took|did)\b[^,;]*$"
        r"|\b(now|currently|moment) we (do|drive)\b[^,;]*$",
        opening,
    ):
        return not (part.rows or part.is_time)
    return bool(
        told
        and then
        and PAST.search(part.clause)
        and not (part.rows or re.search(r"\b(to|now|same)\b", part.clause))
    )


def demands(part: Part) -> bool:
    """Whether the clause sounds like a requirement. "40 min" and "not 310" do not."""
    return bool(DEMAND.search(re.sub(r"\bnot \d|\d ?min\b", "", part.clause)))
