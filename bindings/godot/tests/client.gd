# What the client does when things go wrong.
extends SceneTree

const Client := preload("res://addons/sparring/client.gd")

var _messages := []
var _failures := 0


func _initialize() -> void:
	var sparring := Client.new()
	sparring.connect("failed", self, "_on_failed")
	_expect(not sparring.start("no/such/program"), "no/such/program")

	sparring.start(OS.get_environment("SPARRING"))
	var results := sparring.ask_all(
		[
			{"call": "track.built_in", "name": "Nürburg", "axes": Client.AXES},
			{"call": "track.built_in", "name": "oval", "axes": Client.AXES},
		]
	)
	_expect(results[0] == null and results[1] != null, "Nürburg")

	OS.kill(sparring.process_id)
	_expect(sparring.ask("track.length", {"track": results[1]}) == null, "the server has gone")
	quit(_failures)


# Since the last call there has been one failure, with these words in its message.
func _expect(is_right: bool, words: String) -> void:
	if not (is_right and _messages.size() == 1 and words in _messages[0]):
		printerr("FAILED: expected `%s`, and got %s" % [words, _messages])
		_failures += 1
	_messages.clear()


func _on_failed(_method: String, message: String) -> void:
	_messages.append(message)
