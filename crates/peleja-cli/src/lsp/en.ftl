did-you-mean = did you mean `{ $name }`?
as-loaded-by = when loaded by { $file }
change-to = Change to `{ $name }`
built-in = It is built in.
kind = { $kind ->
        [Stat] stat
        [Resource] resource
        [Formula] constant or formula
        [Table] table
        [DamageType] damage type
        [Status] status
        [Item] item
        [Ability] ability
        [Unit] unit
        [Pile] pile
        [Bucket] bucket
        [Team] team
        [Placed] unit of a team
        [Rest] rest or reward
        [Battle] battle
        [Tag] tag or place
        [Param] param
       *[Value] named value
    }

## Why a name is not renamed

rename-nothing = There is no name here that can be renamed.
rename-built-in = `{ $name }` is built in, so it cannot be renamed.
rename-tag = `{ $name }` is a tag, a spot or a region. The engine and Tiled maps can read those too, so they are not renamed.
rename-undefined = The name `{ $name }` is not written in any definition.
rename-in-workbook = `{ $name }` is also written in { $file }, and a workbook cannot be edited from here. Save that table as CSV, or rename it by hand.
rename-with-errors = An error may hide some uses of `{ $name }`. Fix it first: { $error } ({ $place }).
rename-in-unread-formula = `{ $name }` is also written in a formula in { $file } that nothing uses, so its meaning there is not known. Use that formula or remove it.
rename-bad-name = A name cannot be empty, start or end with a space, or hold quotes, a backslash, `,`, `;` or `|`.
rename-taken = `{ $new }` already has a meaning here.
rename-unreadable = { $file } cannot be read.
rename-would-break = The content would no longer load: { $error } ({ $place }).
