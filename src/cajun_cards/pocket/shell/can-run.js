// Starts the shell, or says what this browser lacks. Any browser can read this file.

(function () {
  // The smallest module with a vector instruction in it, which the expert's search uses.
  var vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0];
  vectors.push(65, 0, 253, 15, 11);
  var script = document.createElement("script");
  var trouble = "";
  if (!window.isSecureContext) {
    trouble = "This needs a link that begins with https.";
  } else if (!window.WebAssembly) {
    trouble = "This needs WebAssembly, which is off in this browser. Lockdown Mode turns it off.";
  } else if (!(WebAssembly.validate(new Uint8Array(vectors)) && window.DecompressionStream)) {
    trouble =
      "This browser is too old to play with no server. It takes iOS 16.4 or later, or a current " +
      "Chrome, Edge or Firefox. A link to your family's table may still work here.";
  } else if (!(navigator.serviceWorker && navigator.locks && window.indexedDB)) {
    trouble =
      "This window cannot keep your games. Open the link in an ordinary window of Safari, " +
      "Chrome, Edge or Firefox: not a private one, and not inside another app.";
  }
  if (trouble) {
    /** @type {Element} */ (document.querySelector("#words")).textContent = trouble;
  } else {
    script.type = "module";
    script.src = "shell.js";
    document.head.appendChild(script);
  }
})();
