- table: visits
  headers: [Who, Zip, Heft, Phone, Shuts]
  said: ""
  meanings:
    Zip (30412, 30415, 30407): something else
    Heft (14, 62.5, 8): weight of the order
    Phone (5550182, 5550144): something else
    Shuts (16:00, 12:30): latest arrival
- table: visits
  headers: [Ref, F2, Priority, Invoice value]
  said: F2 is how long we stay
  meanings:
    F2 (5, 12, 5): time at each stop
    Priority (1, 3, 2): something else
    Invoice value (210, 48): something else
