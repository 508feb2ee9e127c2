name: Temporary Weapon Skill
summary: Makes a target proficient with a weapon for a minute.
lists: [Possibility]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Point, shape: targets }
effects:
  - The target chooses one Weapon Skill that it has not been advancing as it gains levels.
  - Its proficiency in that skill rises to the value for its total level.
modifications:
  - text: +1 at expiry
    effect: When the spell runs out, it lasts another minute.
    mana: 1
    atExpiry: true
    addsSeconds: 60
doubt: The area is printed as Single Point, though the spell affects a touched creature.
keywords: [proficiency, buff]
related: [iron-and-aether/temporary-skill]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
