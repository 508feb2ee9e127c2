name: Revive
summary: Brings back a creature that died within the past day.
lists: [Life]
mana: { text: "10", cost: 10 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 3m, metres: 3 }
area: { text: Single creature that has been dead for ≤24 hours, shape: targets }
effects:
  - A target that has been dead for no more than 24 hours comes back with 1d8 Health.
  - A Sentient whose soul is unwilling or unable to return comes back as a Revenant. Any other creature returns normally.
keywords: [resurrect, raise dead, heal]
related: [iron-and-aether/resuscitate, iron-and-aether/true-revive]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
