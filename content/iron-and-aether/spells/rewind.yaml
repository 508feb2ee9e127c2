name: Rewind
summary: Turns time back by up to a minute.
lists: [Reality]
mana: { text: "30", cost: 30 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
area: { text: Everywhere, shape: other }
effects:
  - Time turns back at once, by 1 minute at most. Memory and action are limited as in Brief Rewind.
  - Choose creatures that you can see within 10 m, no more than your Arcane Power. They remember, and have advantage on
    the saves that they made in the undone time.
  - Everyone else repeats what they did, adapting only to new actions.
doubt: The spell refers to Brief Rewind for its limits. That spell resolves at the end of the round, and lets one more
  creature remember for each extra Mana. Rewind is called instant, and does not say whether that option carries over.
keywords: [time, undo]
related: [iron-and-aether/brief-rewind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
