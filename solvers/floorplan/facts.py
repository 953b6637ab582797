"""What may be said about a floorplan."""

from collections import Counter

from ontology.classes.floorplan.problem import FloorplanProblem
from ontology.classes.floorplan.wording import length, outline, position
from ontology.phrasing import counted, listed, number, plural
from ontology.plan import Fact, Plan
from solvers.floorplan.report import placement_in

MOST_DETAILS = 300
METHOD = (
    "Blocks are hard rectangles inside the outline, whose lower left corner is 0, 0. None overlaps another "
    "or a "
    "keep-out. Two blocks are at least the spacing apart, across or up.",
    "A position is the lower left corner of a block as it lies. Angles are anticlockwise. No block is "
    "mirrored.",
    "A net's wirelength is half the perimeter of the box around its pins, times its weight. A pin is at its "
    "block's centre unless it has an offset, which turns with the block.",
    "Routing is global: wires run between the centres of a grid's cells, across on odd layers and up on even "
    "ones, and may pass over blocks and keep-outs. A net reaches each pin's cell on layer 1.",
    "No more wires than there are tracks run between two neighbouring cells of a layer. Vias have no limit.",
    "The placement is the best found by simulated annealing, and another search may find a shorter one.",
)


def facts(problem: FloorplanProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text="No placement was found.")]
    figures, placement, nets = plan.figures, placement_in(problem, plan.tables), len(problem.nets)
    turned = sum(spot.angle != 0 for spot in placement.values())
    weighted = "weighted " * any(net.weight != 1 for net in problem.nets)
    left = [str(row["net"]) for row in plan.tables.get("unrouted", [])]
    texts = [
        f"The plan places {counted(len(placement), problem.noun)} in an outline of {outline(problem)}"
        + f", {turned:,} of them rotated" * bool(turned)
        + f", with a {weighted}half-perimeter wirelength of {length(problem, figures['wirelength'])}.",
        f"It routes {nets - len(left):,} of {counted(nets, 'net')} on {problem.grid.layers} layers, with "
        f"{length(problem, figures['routed_length'])} of wire and {counted(figures['vias'], 'via')}.",
        *[f"It found no room for {listed(left)}."] * bool(left),
    ]
    limit = f" of the {problem.tracks:,}" if problem.tracks else ""
    tracks = "track" if (problem.tracks or figures["tracks"]) == 1 else "tracks"
    limits = [
        f"The wires use at most {number(figures['tracks'])}{limit} {tracks} between two cells. Shortest "
        f"paths that "
        f"ignore one another would need {number(figures['uncoordinated_tracks'])}.",
        f"The {plural(problem.noun)} fill {number(figures['utilisation_percent'], 1)}% of the outline.",
    ]
    return [
        *(Fact(role="decision", text=text) for text in texts[: None if nets else 1]),
        *(Fact(role="limit", text=text) for text in limits[0 if nets else 1 :]),
        *_details(problem, plan),
    ]


def _details(problem: FloorplanProblem, plan: Plan) -> list[Fact]:
    joined = Counter(owner for net in problem.nets for owner in {pin.owner for pin in net.pins})
    said = {
        name: f"{name} has its lower left corner at {position(problem, x, y)}"
        + f", is rotated by {angle}°" * bool(angle)
        + f", and is on {counted(joined[name], 'net')}."
        for name, (x, y, angle) in list(placement_in(problem, plan.tables).items())[:MOST_DETAILS]
    }
    nets = sorted(plan.tables.get("nets", []), key=lambda row: -float(row["half_perimeter"] or 0))
    for row in nets[:MOST_DETAILS]:
        wire = row["routed_length"]
        said[str(row["net"])] = (
            f"The net {row['net']}{', the longest,' * (row is nets[0])} has a half perimeter of "
            f"{length(problem, float(row['half_perimeter'] or 0))}, and "
            + ("is not routed." if wire is None else f"takes {length(problem, float(wire))} of wire.")
        )
    return [Fact(role="detail", text=text, names=[name]) for name, text in said.items()]
