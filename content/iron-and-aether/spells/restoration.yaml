name: Restoration
summary: Returns an object to how or where it was earlier.
lists: [Reality]
mana: { text: "10", cost: 10 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Single Big or Smaller Object, shape: targets }
effects:
  - An object no larger than Big returns to an earlier state, an earlier place, or both.
  - You can choose any moment in the past 24 hours.
modifications:
  - text: "+5"
    effect: Reach back 6 days.
    mana: 5
    group: reach
  - text: "+10"
    effect: Reach back 15 days.
    mana: 10
    group: reach
  - text: "+15"
    effect: Reach back 30 days.
    mana: 15
    group: reach
  - text: +5 per size above Big
    effect: Restore a larger object.
    mana: 5
    most: 99
keywords: [repair, mend, time]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
