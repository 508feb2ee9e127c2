name: Undo
summary: Cancels one action that a target has just taken.
lists: [Possibility]
mana: { text: "5", cost: 5 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: 20m, metres: 20 }
area: { text: Single Target, shape: targets }
effects:
  - One action that the target took during the past round is cancelled.
modifications:
  - text: "+5"
    effect: Reach back 1 minute.
    mana: 5
    group: reach
  - text: "+10"
    effect: Reach back 1 hour.
    mana: 10
    group: reach
  - text: "+15"
    effect: Reach back 12 hours.
    mana: 15
    group: reach
  - text: "+20"
    effect: Reach back 1 day.
    mana: 20
    group: reach
keywords: [time, cancel]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
