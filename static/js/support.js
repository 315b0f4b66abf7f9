// Tells a browser that is too old so. This is a plain ES5 script, as such a browser may not parse the modules.
(function () {
  // The first came with Safari 16.4 and Firefox 111, and the second with Chrome 111.
  var isSupported = window.CSS && CSS.supports("(font-synthesis-weight: none) and (opacity: sin(1))");
  if (isSupported) {
    // Until then, the buttons that work without scripts are shown.
    document.documentElement.classList.add("scripted");
    return;
  }
  document.addEventListener("DOMContentLoaded", function () {
    document.getElementById("old-browser").removeAttribute("hidden");
  });
})();
