#!/bin/sh
# Mounts the first USB stick at $1. Without a stick that folder is not made.
# FAT and exFAT hold no links, devices or owners. What is mounted already, as a boot disk is, stays.
set -eu
stick=$(lsblk --raw --noheadings --paths --output NAME,FSTYPE,SUBSYSTEMS,LABEL,MOUNTPOINT |
    awk -F '[ ]' '$2 ~ /^(vfat|exfat)$/ && $3 ~ /(^|:)usb(:|$)/ && $4 != "EFI" && $5 == "" {
        print $1, $2; exit }')
[ -n "$stick" ] || exit 0
options=nosuid,nodev,noexec,uid=$(id -u doodlebox),gid=$(id -g doodlebox),umask=007
[ "${stick#* }" = exfat ] || options=$options,utf8
mkdir -p "$1"
mount -t "${stick#* }" -o "$options" "${stick% *}" "$1"
