name: Restore the Mind
summary: Cures a target of all madness and mental illness.
lists: [Radiance, Life]
mana: { text: "15", cost: 15 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Touch, kind: touch }
area: { text: Single Target, shape: targets }
effects:
  - The target is cured of all madness and mental illness, and is no longer charmed, frightened or stunned.
  - Depression or another grave mental illness may take several castings, according to its severity.
keywords: [heal, cure, madness]
related: [iron-and-aether/mental-panacea, iron-and-aether/restore-the-body]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
