name: Darkvision
summary: Grants 20 m of arcane darkvision.
lists: [Void, Radiance]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target gains arcane darkvision out to 20 m. If it already has that, the reach grows by 20 m.
keywords: [see, night vision]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
