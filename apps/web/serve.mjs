// Next listens on every interface unless told otherwise, so this names loopback as the default.
process.argv.push("start", "--hostname", process.env.HOST || "127.0.0.1", "--port", process.env.PORT || "3000");
await import("next/dist/bin/next");
