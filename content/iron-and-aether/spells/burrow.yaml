name: Burrow
summary: You merge into a solid surface, safe but helpless.
lists: [Earth]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - You merge into a solid surface next to you.
  - You have total cover, but are blinded, deafened and stunned. The only action you can take is to end the spell.
keywords: [hide, cover]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
