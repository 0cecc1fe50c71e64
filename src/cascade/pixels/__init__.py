"""Operations on pixel arrays: conversion, resizing, warping and pyramid levels."""
