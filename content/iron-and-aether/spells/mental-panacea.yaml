name: Mental Panacea
summary: Clears a target's mind of charm, fear and brief madness.
lists: [Life]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Single Target, shape: targets }
effects:
  - The target is no longer charmed, frightened or stunned.
  - Short-term madness, lasting 6 days at most, is cured.
  - Conditions that come from a curse are unaffected.
keywords: [cure, heal, madness]
related: [iron-and-aether/panacea, iron-and-aether/restore-the-mind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
