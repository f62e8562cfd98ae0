comment: "Learned from 80 texts. A count beside a rule says how many had its wording."
rulebook: cafes
format: 1
language: en
statements:
  - attribute: name
    type: text
    subject: true
  - attribute: kind
    type: text
  - attribute: area
    type: text
  - attribute: seats
    type: number
  - attribute: sells
    type: list
  - attribute: dogs
    values: ["yes", "no"]

  - note: "Wordings for the facts that most often go together."

  - schema: kind_area
    text: "{name} is a {kind} in {area}."
    weight: 0.69
    beside: "36 of 38 texts"

  - schema: kind_area_seats
    text: "{name} is a {kind} in {area} with {seats} seats."
    weight: 0.7
    beside: "18 of 31 texts"

  - schema: kind_seats
    text: "{name} is a {kind}[ with {seats} seats]."
    weight: 0.66
    beside: "11 of 11 texts"

  - schema: it_sells
    text: "It sells {sells}."
    continues: true
    weight: 0.92
    beside: "31 of 44 texts"

  - schema: it_is_sells
    text: "It is known for its {sells}."
    continues: true
    weight: 0.91
    beside: "12 of 44 texts"

  - schema: dogs_yes
    text: "Dogs are welcome."
    continues: true
    says: [dogs]
    when: dogs = yes
    weight: 0.92
    beside: "24 of 24 texts"

  - schema: dogs_no
    text: "Dogs are not allowed."
    continues: true
    says: [dogs]
    when: dogs = no
    weight: 0.9
    beside: "14 of 14 texts"

  - schema: it_has_seats
    text: "It has {seats} seats."
    continues: true
    weight: 0.87
    beside: "11 of 12 texts"

  - schema: sells_dogs_no
    text: "It sells {sells}, but dogs are not allowed."
    continues: true
    says: [dogs]
    when: dogs = no
    weight: 0.88
    beside: "7 of 7 texts"

  - schema: sells_dogs_yes
    text: "It sells {sells}, and dogs are welcome."
    continues: true
    says: [dogs]
    when: dogs = yes
    weight: 0.86
    beside: "3 of 3 texts"

  - note: "Links, which build a text fact by fact where no schema says it all."

  - order: usual
    attributes: [name, kind, area, seats, sells, dogs]
    weight: 0.5
