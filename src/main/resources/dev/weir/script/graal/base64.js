// Defines atob and btoa, for which each character of a string stands for one byte.
"use strict";
(function ({ host, failure }) {
  return {
    atob(text) {
      const bytes = host.atob(`${text}`);
      if (bytes === false) throw failure("InvalidCharacterError", "atob() needs standard base64");
      return bytes;
    },
    btoa(bytes) {
      const text = host.btoa(`${bytes}`);
      if (text === false) throw failure("InvalidCharacterError", "btoa() needs Latin-1 text");
      return text;
    },
  };
});
