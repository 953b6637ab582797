- {text: "hello, what can you do?", ongoing: false, intent: chat}
- {text: "will it rain in Leeds on Friday?", ongoing: true, intent: chat}
- {text: cheers mate, ongoing: true, intent: chat}
- {text: leave out the Hill Farm order, ongoing: true, intent: change}
- {text: "can you keep the glass away from the paint?", ongoing: true, intent: change}
- {text: "that's right, carry on", ongoing: true, intent: agreement}
- {text: I need rounds for my drivers, ongoing: false, intent: new}
- {text: "How should I split my budget between two products?", ongoing: false, intent: new}
- text: >-
    A bakery ships bread by van or by bike. A van takes 200 loaves and costs $40, a bike takes 30 and costs
    $5. At least 900 loaves must go out. How many of each keep the cost lowest?
  ongoing: true
  intent: new
