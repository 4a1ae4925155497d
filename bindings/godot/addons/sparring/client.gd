# Talks to `sparring serve` on a loopback socket. Every call waits for its reply.
extends Reference

# A call was refused, or the server has gone. Its result is then null.
signal failed(method, message)

const PROTOCOL := 1
const HOST := "127.0.0.1"
const AXES := {"y_up": true, "left_handed": false, "unit": 1}
const FIRST_PORT := 49152
const PORTS := 16384
const PATIENCE_MSEC := 10000
const NEWLINE := 10

# Of the server that `start` began.
var process_id := 0

var _socket := StreamPeerTCP.new()


# Starts the `sparring` program at a path, as a server that ends when this client does.
func start(program: String) -> bool:
	var port := _free_port()
	# Godot reports no error for a program that is not there.
	if port > 0 and File.new().file_exists(program):
		process_id = OS.execute(program, ["serve", "--once", "--port", str(port)], false)
	if process_id <= 0:
		_fail("start", "cannot start `%s`" % program)
		return false
	return join(port)


# Connects to a server on this computer, which may still be starting.
func join(port: int) -> bool:
	var deadline := OS.get_ticks_msec() + PATIENCE_MSEC
	while _socket.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		if OS.get_ticks_msec() > deadline:
			_fail("join", "no `sparring serve` listens on port %d" % port)
			return false
		if _socket.get_status() != StreamPeerTCP.STATUS_CONNECTING:
			_socket = StreamPeerTCP.new()
			_socket.connect_to_host(HOST, port)
		OS.delay_msec(5)
	_socket.set_no_delay(true)
	return ask("hello", {"protocol": PROTOCOL}) != null


# Makes one call, such as `race.new`, and returns its result.
func ask(method: String, arguments := {}):
	var request := arguments.duplicate()
	request["call"] = method
	return ask_all([request])[0]


# Makes many calls in one round trip, and returns their results. Each names its method in `call`.
func ask_all(requests: Array) -> Array:
	var results := []
	results.resize(requests.size())
	var replies = _exchange(requests)
	if not replies is Array:
		_fail("ask_all", replies.error)
		return results
	for index in replies.size():
		var reply: Dictionary = replies[index]
		if reply.has("error"):
			_fail(requests[index]["call"], reply.error)
		results[index] = reply.get("result")
	return results


func _exchange(requests: Array):
	var gone := {"error": "the server has gone"}
	if not _socket.is_connected_to_host():
		return gone
	if _socket.put_data((to_json(requests) + "\n").to_utf8()) != OK:
		return gone
	var line := PoolByteArray()
	while line.empty() or line[line.size() - 1] != NEWLINE:
		# Asking for one byte when none has come sleeps until it does.
		var received := _socket.get_data(int(max(1, _socket.get_available_bytes())))
		if received[0] != OK:
			return gone
		line.append_array(received[1])
	return parse_json(line.get_string_from_utf8())


func _fail(method: String, message: String) -> void:
	push_error("Sparring: " + message)
	emit_signal("failed", method, message)


# Godot cannot read the output of a running program, so the server cannot choose the port.
static func _free_port() -> int:
	var random := RandomNumberGenerator.new()
	random.randomize()
	var probe := TCP_Server.new()
	for _attempt in 100:
		var port := FIRST_PORT + random.randi() % PORTS
		if probe.listen(port, HOST) == OK:
			probe.stop()
			return port
	return 0
