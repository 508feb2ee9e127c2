name: Stun
summary: A quick shock damages and stuns one target.
lists: [Lightning]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Electric
  types: [electric]
save:
  text: Fortitude
  options: [fortitude]
area: { text: Single Target, shape: targets }
effects:
  - The target takes electric damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, it is stunned through its next two turns. On a Partial Success, it is stunned through its next
    turn.
keywords: [electric, shock]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
