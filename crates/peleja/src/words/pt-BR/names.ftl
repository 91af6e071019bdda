## Built-in content that has no display name. What follows the prefix is its id.

status-poison = Veneno
status-stacking_poison = Veneno Cumulativo
status-slow = Lentidão
status-stun = Atordoamento
status-micro_stun = Atordoamento Breve
status-freeze = Congelamento
status-rage = Fúria
status-invulnerable = Invulnerabilidade

damage-type-physical = Físico
damage-type-magic = Mágico
damage-type-frost = Gelo
damage-type-poison = Veneno
damage-type-shock = Choque

stat-damage_multiplier = Multiplicador de Dano
stat-damage_reduction = Redução de Dano
stat-crit_chance = Chance de Crítico
stat-crit_multiplier = Multiplicador de Crítico
stat-agility = Agilidade
stat-move_speed = Velocidade de Movimento
stat-attack_speed = Velocidade de Ataque
stat-radius = Raio
stat-max_health = Vida Máxima
stat-physical_resistance = Resistência Física
stat-magic_resistance = Resistência Mágica

resource-health = vida

constraint-stunned = sob atordoamento
constraint-frozen = sob congelamento

## Names made from other names. $adjective is whether $kind has one of the endings below.

adjective-endings = ante ente ico ado ido ano ivo eiro puro brio tal ual
resistance = Resistência a { $adjective ->
        [yes] Dano { $kind }
       *[no] { $kind }
    }
maximum = Máximo de { $resource }
typed-damage = dano { $adjective ->
        [yes] { $kind }
       *[no] de { $kind }
    }

## Amounts and lists. $count only picks the plural; CLDR puts 0 in the singular, and players do not.

amount-of = { $amount } de { $what }
seconds = { $amount } s
rounds = { $amount } { $count ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }
stacks = { $amount } { $count ->
        [0] acúmulos
        [one] acúmulo
       *[other] acúmulos
    }
point = ({ $x }; { $y })
list-and = { $first } e { $last }

