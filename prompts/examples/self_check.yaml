- system: Fill in the form from the message.
  text: The yard has 6 trailers, 9 lorries and 2 cranes.
  cue: number of lorries
  choices: ["2", "6", "9"]
  answer: "9"
