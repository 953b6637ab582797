# Models that write all of these unaided are given a whole problem at once.
- text: >-
    The unknowns are a, b and c: tonnes of three ores. Ore a is 4% tin, ore b is 9% tin and ore c is 1% tin.
    Milling a tonne takes 20 minutes for a, 1.5 hours for b and 45 minutes for c.
  lines:
    The mix must be at least 5% tin: -a + 4*b - 4*c >= 0
    The mill can run for 12 hours: 20*a + 90*b + 45*c <= 720
    For every 3 tonnes of c there may be at most 2 of a and b together: 3*a + 3*b <= 2*c
