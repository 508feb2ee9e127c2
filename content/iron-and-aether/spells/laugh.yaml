name: Laugh
summary: Leaves a target helpless with laughter, which wears it out.
lists: [Illusion]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: 1d8 fatigue
  types: [fatigue]
  dice: 1d8
  sustained: true
  lands: unless-saved
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target falls prone and is stunned. On a Partial Success, it is slowed.
  - In either case it takes 1d8 fatigue damage (plus your spellcasting ability) at the start of each of its turns.
  - It saves again at the end of each of its turns, and a success ends the effect.
keywords: [stun, prone, mind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
