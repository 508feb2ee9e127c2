name: Retrocognition
summary: Shows you a minute of the past of a person or object.
lists: [Memory]
mana: { text: "8", cost: 8 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Single Target or Object, shape: targets }
effects:
  - You learn up to 1 minute of the target's past, from a time that you choose.
  - For an object, you learn what happened right around it. For a person, you learn that minute from their point of view.
modifications:
  - text: +3 per minute
    effect: Learn one more minute.
    mana: 3
    most: 99
keywords: [past, vision, investigate]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
