## The player's knight fights an orc that follows its tactics.
## With no display, the demo presses the first button itself and quits at the end.
extends VBoxContainer

var bars: Dictionary[int, ProgressBar] = {}
var headless := DisplayServer.get_name() == "headless"

@onready var battle: PelejaBattle = $Battle


func _ready() -> void:
	battle.set_control(battle.unit_named("knight"), "host")
	for unit in battle.get_units():
		var label := Label.new()
		label.text = battle.get_unit_label(unit.handle)
		var bar := ProgressBar.new()
		bar.max_value = unit.max_health
		bar.value = unit.health
		bars[unit.handle] = bar
		$Bars.add_child(label)
		$Bars.add_child(bar)


func _on_narrated(line: String) -> void:
	$Log.add_text(line + "\n")
	print(line)


func _on_damage(event: Dictionary) -> void:
	bars[event.target].value = battle.get_unit(event.target).health


func _on_waiting(unit: int) -> void:
	for action in battle.get_actions(unit):
		if action.target == 0 or action.reason:
			continue
		var order := PelejaOrder.create(unit, action.ability, action.target)
		var damage: Dictionary = battle.preview(order).units[0].damage
		var button := Button.new()
		button.text = "%s (%s to %s)" % [action.ability, damage.least, damage.most]
		button.tooltip_text = battle.get_content().describe("ability", action.ability)
		button.pressed.connect(_on_chosen.bind(order))
		$Menu.add_child(button)
	if headless:
		$Menu.get_child(0).pressed.emit.call_deferred()


func _on_chosen(order: PelejaOrder) -> void:
	for button in $Menu.get_children():
		button.queue_free()
	battle.submit(order)
	if not battle.is_over():
		battle.end_turn()


func _on_ended(event: Dictionary) -> void:
	print("%s win in round %d" % [event.team, event.round])
	if headless:
		get_tree().quit()
