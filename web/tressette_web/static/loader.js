// What the player sees until Python is up: their last table, or the launch screen, or why it failed.
// This file keeps to ES5 so that a browser too old for the game can still say so.
(function () {
  "use strict";

  var PATIENCE_SECONDS = 20;
  var PICTURES_MS = 500;
  var LAST_CALL_MS = 500; // A finger that is on its way to an answer has landed by then.
  // Where the game notes its table's markup, newest first. Markup that other styles were written
  // for must not be shown, so a release that changes them adds a name.
  var TABLE_NOTES = ["table-4", "table-3", "table-2", "table"];
  var plan = JSON.parse(byId("launch-plan").textContent);
  var prefix = "tressette:" + location.pathname.replace(/[^/]*$/, "");
  var screen = byId("launch");
  var table = byId("table");
  var language = pickLanguage();
  var words = plan.words[language];
  var state = "loading"; // Then "stalled" (it may yet recover), "failed" or "started".
  var quietSeconds = 0;
  var gameGaveUp = false;
  var isAwaitingAnswers = false;

  var tressette = (window.tressette = {
    version: plan.version,
    language: language,
    offlineReady: false,
    updateReady: false,
    installPrompt: null,
    earlyTap: null,
    answers: null, // To the first visit's questions, if they were asked.
    whenAnswered: whenAnswered,
    lastCall: null, // Once the game has started: settled when no more answers can come.
    setLanguage: setLanguage,
    applyUpdate: reload,
    loadNetwork: null, // launch/python.js sets it before Python starts.
    started: started,
    failed: function (detail) {
      gameGaveUp = true;
      fail("start-failed", detail);
    },
    // For the modules in launch/.
    launch: { plan: plan, progress: progress, fail: fail, setStatus: setStatus, onEnd: null },
  });

  function byId(id) {
    return document.getElementById(id);
  }

  function stored(key) {
    try {
      return localStorage.getItem(prefix + key);
    } catch (denied) {
      return null;
    }
  }

  function forget(key) {
    try {
      localStorage.removeItem(prefix + key);
    } catch (denied) {
      // Then nothing is stored either.
    }
  }

  function pickLanguage() {
    var known = Object.keys(plan.words);
    var wanted = [stored("language")].concat(navigator.languages || [], navigator.language);
    for (var i = 0; i < wanted.length; i++) {
      var code = String(wanted[i]).split("-")[0].toLowerCase();
      if (known.indexOf(code) >= 0) return code;
    }
    return known[0];
  }

  function setLanguage(code) {
    tressette.language = code;
    words = plan.words[code];
    document.documentElement.lang = code;
    // A new element each time: Chromium overlooks a change made while it is fetching the manifest,
    // and the game's own call, later, must count as one.
    var link = document.querySelector("link[rel=manifest]");
    var wanted = link.cloneNode();
    wanted.setAttribute("href", "manifest-" + code + ".json");
    link.parentNode.replaceChild(wanted, link);
  }

  function setStatus(name, value) {
    if (tressette[name] === value) return;
    tressette[name] = value;
    window.dispatchEvent(new Event("tressette-status"));
  }

  function reload(event) {
    if (event && event.preventDefault) event.preventDefault();
    location.reload();
  }

  function say(id, text) {
    // A screen reader would read a live region again each time it is written.
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }

  /** `stage` is "downloading" or "starting". A bar with no value would repaint at every frame. */
  function progress(stage, fraction) {
    if (state === "started") return;
    quietSeconds = 0;
    if (state === "stalled") enter("loading", "loading");
    say("launch-status", words[stage]);
    say("launch-amount", stage === "downloading" ? Math.floor(100 * fraction) + "%" : "");
    if (fraction === undefined) return; // Moving the bar costs a frame.
    byId("launch-progress").value = Math.floor(100 * fraction) / 100;
  }

  function enter(newState, phase) {
    state = newState;
    screen.setAttribute("data-state", phase);
    document.body.setAttribute("data-phase", phase);
    table.inert = phase === "failed";
  }

  function fail(cause, detail) {
    if (state === "failed") return;
    if (!screen.parentNode) document.body.appendChild(screen);
    enter(cause === "stalled" ? "stalled" : "failed", "failed");
    say("launch-message", words[cause]);
    say("launch-detail", detail ? String(detail) : "");
    say("launch-retry", words.retry);
    byId("launch-retry").focus();
    if (tressette.launch.onEnd) tressette.launch.onEnd(state);
  }

  function started() {
    if (gameGaveUp) return;
    // The game has set the phase by now.
    state = "started";
    table.inert = false;
    table.removeEventListener("click", keepEarlyTap);
    tressette.lastCall = leaveScreen();
    if (tressette.launch.onEnd) tressette.launch.onEnd(state);
  }

  function watch() {
    // Counting ticks, not time, keeps a busy processor from passing for a stall.
    if (isAwaitingAnswers) quietSeconds = 0;
    if (state === "loading" && ++quietSeconds >= PATIENCE_SECONDS) fail("stalled");
    if (state === "loading" || state === "stalled") setTimeout(watch, 1000);
  }

  function keepEarlyTap(event) {
    var target = event.target.closest("#hand [data-card], [data-action]");
    if (!target || target.getAttribute("aria-disabled") === "true") return;
    var position = table.firstElementChild.getAttribute("data-position") || "";
    var raised = table.querySelector("#hand .raised");
    if (raised) raised.classList.remove("raised");
    if (target.matches("#hand [data-card]")) {
      target.classList.add("raised");
      tressette.earlyTap = { card: target.getAttribute("data-card"), position: position };
    } else {
      var action = target.getAttribute("data-action");
      var value = target.getAttribute("data-value") || "";
      tressette.earlyTap = { action: action, value: value, position: position };
    }
  }

  function showLastTable() {
    table.innerHTML = stored(TABLE_NOTES[0]) || "";
    if (!table.querySelector("#hand")) {
      table.innerHTML = "";
      return false;
    }
    table.addEventListener("click", keepEarlyTap);
    screen.className = "slim";
    return true;
  }

  function askWelcome() {
    var form = byId("launch-welcome");
    form.innerHTML = byId("launch-welcome-" + language).innerHTML;
    tressette.answers = {};
    form.addEventListener("change", function (event) {
      tressette.answers[event.target.name] = event.target.value;
    });
  }

  /** The game is ready, and waits only for someone who has answered one question of the two. */
  function whenAnswered() {
    var form = byId("launch-welcome");
    var answers = tressette.answers;
    return new Promise(function (done) {
      if (!answers.knows === !answers.pack) return done();
      var begin = form.appendChild(document.createElement("button"));
      begin.type = "button";
      begin.id = "launch-begin";
      begin.textContent = words.begin;
      begin.addEventListener("click", done);
      form.addEventListener("change", function () {
        if (answers.knows && answers.pack) done();
      });
      window.addEventListener("hashchange", done);
      form.className = "awaited";
      isAwaitingAnswers = true;
    }).then(function () {
      isAwaitingAnswers = false;
    });
  }

  /** The questions fade over the table, and go on taking the taps that were aimed at them. */
  function leaveScreen() {
    return new Promise(function (done) {
      function remove() {
        screen.className = "";
        if (state === "started") screen.remove();
        done();
      }
      if (!tressette.answers) return remove();
      screen.className = "leaving";
      setTimeout(remove, LAST_CALL_MS);
    });
  }

  function isRecentBrowser() {
    // Between them these came with Safari 16.4, Chrome 110 and Firefox 115.
    return !!(window.WebAssembly && window.DecompressionStream && Array.prototype.toSorted);
  }

  /** The table comes first, but a picture that is slow to arrive must not hold up the game. */
  function afterPictures(callback) {
    var timer = setTimeout(done, PICTURES_MS);
    function done() {
      clearTimeout(timer);
      table.removeEventListener("load", check, true);
      afterPaint(callback);
    }
    function check() {
      if (Array.from(document.images).every(isComplete)) done();
    }
    table.addEventListener("load", check, true);
    check();
  }

  function isComplete(image) {
    return image.complete;
  }

  function afterPaint(callback) {
    // A hidden tab paints no frames.
    if (document.hidden) return callback();
    requestAnimationFrame(function () {
      setTimeout(callback);
    });
  }

  function loadPython() {
    plan.modules.forEach(function (path) {
      var link = document.createElement("link");
      link.rel = "modulepreload";
      link.href = path;
      document.head.appendChild(link);
    });
    var script = document.createElement("script");
    script.type = "module";
    script.src = "launch/boot.js";
    script.onerror = function () {
      fail("download-failed", "launch/boot.js");
    };
    document.head.appendChild(script);
  }

  // Someone who follows a link has come for that.
  var isFirstVisit = !TABLE_NOTES.some(stored) && !stored("offline-told") && !location.hash;
  TABLE_NOTES.slice(1).forEach(forget);
  setLanguage(language);
  enter("loading", "loading");
  say("launch-message", "");
  byId("launch-retry").addEventListener("click", reload);
  window.addEventListener("beforeinstallprompt", function (event) {
    event.preventDefault();
    setStatus("installPrompt", event);
  });
  window.addEventListener("appinstalled", function () {
    setStatus("installPrompt", null);
  });
  window.addEventListener("error", function (event) {
    var fromLoader = /\/(launch|runtime)\/[^/]+$/.test(event.filename);
    if (fromLoader && state !== "started") fail("start-failed", event.message);
  });
  window.addEventListener("unhandledrejection", function (event) {
    if (state !== "started") fail("start-failed", event.reason);
  });

  if (!isRecentBrowser() || !showLastTable()) {
    byId("launch-rules").innerHTML = byId("launch-rules-" + language).innerHTML;
  }
  if (!isRecentBrowser()) return fail("too-old");
  if (isFirstVisit) askWelcome();
  progress("starting", table.firstChild ? 0.5 : 0);
  watch();
  if (table.firstChild) afterPictures(loadPython);
  else loadPython();
})();
