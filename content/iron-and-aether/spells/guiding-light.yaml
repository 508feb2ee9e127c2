name: Guiding Light
summary: A beam that only you can see marks where something is.
lists: [Radiance]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Single Target/Object/Location, shape: targets }
effects:
  - A beam from overhead marks the target. Only you can see it, and only arcane darkness hides it.
  - You must be personally familiar with the target, as for Portal, or have an item that it owns, that is part of it or
    that came from it.
doubt: The range is Touch and duration Instant, though the effect reads as a lasting marker on something distant. The
  familiarity level needed is not stated.
keywords: [locate, find, track]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
