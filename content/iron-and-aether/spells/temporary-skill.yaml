name: Temporary Skill
summary: Makes you proficient in one skill for a minute.
lists: [Possibility]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Point, shape: targets }
effects:
  - Choose one Action Skill or Tool Skill.
  - Your proficiency in it rises to match your Arcane Power.
modifications:
  - text: +1 at expiry
    effect: When the spell runs out, it lasts another minute.
    mana: 1
    atExpiry: true
    addsSeconds: 60
doubt: The area is printed as Single Point, though the spell affects the caster.
keywords: [proficiency, buff]
related: [iron-and-aether/temporary-weapon-skill]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
