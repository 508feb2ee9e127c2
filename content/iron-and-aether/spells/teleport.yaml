name: Teleport
summary: Takes you anywhere on your plane.
lists: [Air]
mana: { text: "15", cost: 15 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
area: { text: Single Target, shape: targets }
effects:
  - You and your gear jump to anywhere on the plane you are on.
  - Roll for accuracy on Portal's familiarity table.
modifications:
  - text: +5 per creature
    effect: Bring a passenger, up to two.
    mana: 5
    most: 2
    addsTargets: 1
procedure: portal
keywords: [travel, portal]
related: [iron-and-aether/portal, iron-and-aether/blink]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
