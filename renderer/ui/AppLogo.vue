<template>
  <svg viewBox="0 0 48 32" aria-hidden="true">
    <circle cx="16" cy="16" r="15" fill="#ff9a47" />
    <circle cx="32" cy="16" r="15" fill="#f0569f" />
    <path d="M24 3.31a15 15 0 0 1 0 25.38 15 15 0 0 1 0-25.38" fill="#fff3df" />
  </svg>
</template>
