<script setup vapor lang="ts">
defineProps<{ isOn: boolean }>()
defineEmits<{ pick: [] }>()
</script>

<template>
  <button :aria-pressed="isOn" @click="$emit('pick')"><slot/></button>
</template>

<style scoped>
button {
  padding-inline: 0;
}
</style>
