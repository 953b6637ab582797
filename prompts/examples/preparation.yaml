- {headers: [Job, Shift], text: schedule the night jobs, means: keep only the rows where Shift is night}
- {headers: [Job, Trade], text: only plumbing jobs need a permit}
- {headers: [Part, State], text: ignore anything scrapped, means: leave out the rows where State is scrapped}
- {headers: [Part, Length, Width], text: area is length by width, means: work out area as Length * Width}
- {headers: [Farm, County], text: Kent farms pay more}
- headers: [Farm, Code]
  text: the postcodes are in the file, linked by code
  means: match the tables on Code
- {headers: [Job, Stage], text: finished jobs can be left, means: leave out the rows where Stage is finished}
- {headers: [Time, Flow], text: I want hourly totals, means: add up Flow by hour}
- {headers: [Part, Grade], text: keep the steel parts together}
- {headers: [Pipe, Bore], text: just those above 40 mm, means: keep only the rows where Bore is over 40 mm}
- headers: [Clinic, Q1, Q2]
  text: there is a column for each quarter
  means: turn the columns into rows of quarter and value
- {headers: [Date, Visits], text: add the visits of the week before, means: make a column of the Visits of 1 week earlier}
- {headers: [Job, Day], text: Friday is always busy}
- headers: [Part, State]
  text: put the scrapped ones back
  means: no longer leave out the rows where State is scrapped
