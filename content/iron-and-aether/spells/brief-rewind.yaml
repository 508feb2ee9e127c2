name: Brief Rewind
summary: Turns time back 6 seconds, and lets a chosen few remember.
lists: [Reality]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
area: { text: Everywhere, shape: other }
effects:
  - When this round ends, time goes back 6 seconds, to the start of the previous round.
  - Choose creatures that you can see within 10 m, as many as your Arcane Power. They keep their memories, and have
    advantage on the saves made in that span.
  - Everyone else repeats what they did, adapting only to what changes.
modifications:
  - text: +1 per creature
    effect: One more creature remembers.
    mana: 1
    most: 99
keywords: [time, undo]
related: [iron-and-aether/rewind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
